#include "editor/grid/tools/SelectTool.h"

namespace carom {

void SelectTool::press(const Touch& touch)
{
    using enum CellMask::Combine;
    m_start = touch.cell;
    m_before = canvas().document().selectedCells();
    if (touch.secondary || touch.keys.testFlag(Qt::ControlModifier))
        m_how = Subtract;
    else if (touch.keys.testFlag(Qt::ShiftModifier))
        m_how = Add;
    else
        m_how =
            m_before.contains(canvas().placeOf(touch.cell)) ? std::nullopt : std::optional(Replace);
    canvas().document().selectObject({});
    dragTo(touch);
}

void SelectTool::dragTo(const Touch& touch)
{
    if (m_how)
        canvas().document().selectCells(
            m_before.combined(*m_how, canvas().grid(), cellsTo(touch.cell)));
    else if (touch.cell != m_start)
        m_floating.move(touch.cell - std::exchange(m_start, touch.cell));
}

std::vector<Ghost> SelectTool::preview(Cell cell) const
{
    std::vector<Ghost> ghosts;
    if (m_by != By::Rectangle && !canvas().document().selectedCells().contains(cell)) {
        for (const Cell other : cellsTo(cell))
            ghosts.push_back({other});
    }
    return ghosts;
}

QString SelectTool::hint() const
{
    return tr(
        "Shift adds to the selection, Ctrl takes away. Drag inside it, or press Alt and an arrow key, to move it.");
}

std::vector<Cell> SelectTool::cellsTo(Cell cell) const
{
    const CellGrid grid = canvas().grid();
    const Cell place = canvas().placeOf(cell);
    if (m_by == By::Rectangle) {
        std::vector<Cell> cells = rectangleCells(CellRect::between(m_start, cell), true);
        if (canvas().wraps())
            std::ranges::transform(cells, cells.begin(),
                                   [&](Cell inside) { return grid.wrapped(inside); });
        return cells;
    }
    return m_by == By::Kind && grid.contains(place) ? grid.cellsHolding(grid.at(place))
                                                    : floodCells(grid, place, canvas().wraps());
}

} // namespace carom
