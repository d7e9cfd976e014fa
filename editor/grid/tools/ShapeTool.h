#pragma once

#include "editor/grid/tools/GridTool.h"

#include <QCoreApplication>

namespace carom {

/// Draws a shape between the two ends of a drag, anew at every move.
class ShapeTool : public GridTool {
    Q_DECLARE_TR_FUNCTIONS(carom::ShapeTool)

public:
    enum class Figure { Line, Rectangle, Ellipse };

    ShapeTool(Canvas& canvas, Figure figure) : GridTool(canvas), m_figure(figure) {}

    void press(const Touch& touch) override;
    void dragTo(const Touch& touch) override;
    std::vector<Ghost> preview(Cell cell) const override;
    QString hint() const override;

private:
    Figure m_figure;
    Touch m_start;
    CellGrid m_under;
};

} // namespace carom
