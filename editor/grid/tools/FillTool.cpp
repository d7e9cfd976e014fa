#include "editor/grid/tools/FillTool.h"

namespace carom {

void FillTool::press(const Touch& touch)
{
    canvas().paint(
        m_reach == Reach::Joined ? tr("Fill") : tr("Replace Kind"),
        Canvas::dabsOf(cellsFrom(touch.cell), touch.secondary ? noTile : canvas().brush()));
}

std::vector<Ghost> FillTool::preview(Cell cell) const
{
    return canvas().ghostsOf(Canvas::dabsOf(cellsFrom(cell), canvas().brush()));
}

QString FillTool::hint() const
{
    return m_reach == Reach::Joined
               ? tr("Click to fill an area, right-click to empty it.")
               : tr("Click a brick to replace all of its kind, right-click to erase them.");
}

std::vector<Cell> FillTool::cellsFrom(Cell start) const
{
    const CellGrid grid = canvas().grid();
    const CellMask& selected = canvas().document().selectedCells();
    start = canvas().placeOf(start);
    if (m_reach == Reach::Joined || !grid.contains(start))
        return floodCells(grid, start, canvas().wraps(), selected);
    std::vector<Cell> cells = grid.cellsHolding(grid.at(start));
    if (selected.contains(start))
        std::erase_if(cells, [&](Cell cell) { return !selected.contains(cell); });
    return cells;
}

} // namespace carom
