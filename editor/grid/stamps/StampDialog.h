#pragma once

#include "core/level/Pack.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;

namespace carom {

class Document;

/// Makes a stamp from some fields, and shows it as they change.
class StampDialog : public QDialog {
    Q_OBJECT

public:
    const Pack& stamp() const { return m_stamp; }
    /// Whether the level's grid should be made finer, since the stamp is larger than it.
    bool refinesGrid() const;

protected:
    StampDialog(const Document& document, const QString& title, QWidget* parent);

    const Document& document() const { return m_document; }
    QFormLayout& form() const { return *m_form; }
    /// `tiles` are those of `kinds`.
    void showStamp(const CellGrid& tiles, const std::vector<BrickKind>& kinds);

private:
    const Document& m_document;
    Pack m_stamp;
    QFormLayout* m_form;
    QLabel* m_picture;
    QLabel* m_size;
    QCheckBox* m_refine;
    QDialogButtonBox* m_buttons;
};

/// A cell's width over its height, as it is seen in the grid.
double cellAspect(const Document& document);
/// The bricks in their colours, fitted into `size`.
QPixmap stampPicture(const Pack& stamp, QSize size, double aspect);

} // namespace carom
