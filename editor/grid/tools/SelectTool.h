#pragma once

#include "editor/grid/canvas/FloatingCells.h"
#include "editor/grid/tools/GridTool.h"

#include <QCoreApplication>

namespace carom {

/// Selects cells, and drags what is selected.
class SelectTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::SelectTool)

public:
    enum class By { Rectangle, Wand, Kind };

    SelectTool(Canvas& canvas, FloatingCells& floating, By by)
        : GridTool(canvas), m_floating(floating), m_by(by)
    {
    }

    void press(const Touch& touch) override;
    void dragTo(const Touch& touch) override;
    std::vector<Ghost> preview(Cell cell) const override;
    QString hint() const override;
    bool usesControlKey() const override { return true; }

private:
    std::vector<Cell> cellsTo(Cell cell) const;

    FloatingCells& m_floating;
    By m_by;
    Cell m_start;
    CellMask m_before;
    std::optional<CellMask::Combine> m_how; ///< Nothing while it moves the selection.
};

} // namespace carom
