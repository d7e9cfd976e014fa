#include "editor/grid/tools/ShapeTool.h"

namespace carom {

void ShapeTool::press(const Touch& touch)
{
    m_start = touch;
    m_under = canvas().grid();
    dragTo(touch);
}

void ShapeTool::dragTo(const Touch& touch)
{
    const Cell from = m_start.cell;
    const bool regular = touch.keys.testFlag(Qt::ShiftModifier);
    const CellRect rect = CellRect::between(from, regular ? squared(from, touch.cell) : touch.cell);
    const auto draw = [&](const QString& text, const std::vector<Cell>& cells) {
        canvas().paint(text, Canvas::dabsOf(cells, m_start.secondary ? noTile : canvas().brush()),
                       m_under);
    };
    switch (m_figure) {
    case Figure::Line:
        draw(tr("Draw Line"),
             cellsAlong(from, regular ? straightened(from, touch.cell) : touch.cell));
        break;
    case Figure::Rectangle:
        draw(tr("Draw Rectangle"), rectangleCells(rect, canvas().filled));
        break;
    case Figure::Ellipse: draw(tr("Draw Ellipse"), ellipseCells(rect, canvas().filled)); break;
    }
}

std::vector<Ghost> ShapeTool::preview(Cell cell) const
{
    return canvas().ghostsOf(Canvas::dabsOf({&cell, 1}, canvas().brush()));
}

QString ShapeTool::hint() const
{
    return m_figure == Figure::Line
               ? tr("Drag to draw, right-drag to erase. Shift keeps it straight, Esc cancels.")
               : tr("Drag to draw, right-drag to erase. Shift makes it as wide as high, Esc cancels.");
}

} // namespace carom
