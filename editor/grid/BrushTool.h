#pragma once

#include "editor/grid/GridTool.h"

#include <QCoreApplication>

namespace carom {

class Document;

/// Paints the current brick kind, or erases. The right button does the other of the two.
class BrushTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::BrushTool)

public:
    enum class Job { Paint, Erase };

    BrushTool(Document& document, Job job) : m_document(document), m_job(job) {}

    void press(Cell cell, bool secondary) override;
    void dragTo(Cell cell) override;
    Tile tile() const override;
    QString hint() const override;

private:
    Document& m_document;
    Job m_job;
    bool m_erasing = false;
    Cell m_last;
};

} // namespace carom
