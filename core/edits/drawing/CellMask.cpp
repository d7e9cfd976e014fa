#include "core/edits/drawing/CellMask.h"

#include <algorithm>
#include <utility>

namespace carom {

CellRect CellRect::between(Cell a, Cell b)
{
    return {{std::min(a.column, b.column), std::min(a.row, b.row)},
            {std::max(a.column, b.column), std::max(a.row, b.row)}};
}

CellMask::CellMask(const CellGrid& grid, std::span<const Cell> cells)
    : m_marks(CellGrid(grid.columns(), grid.rows()).painted(cells, 1)),
      m_count(int(std::ranges::count(m_marks.tiles(), 1)))
{
}

std::vector<Cell> CellMask::cells() const
{
    return m_marks.cellsHolding(1);
}

CellRect CellMask::bounds() const
{
    const std::vector<Cell> all = cells();
    const auto [left, right] = std::ranges::minmax(all, {}, &Cell::column);
    return {{left.column, all.front().row}, {right.column, all.back().row}};
}

bool CellMask::fits(const CellGrid& grid) const
{
    return m_marks.columns() == grid.columns() && m_marks.rows() == grid.rows();
}

CellMask CellMask::combined(Combine how, const CellGrid& grid, std::span<const Cell> others) const
{
    if (how == Combine::Replace)
        return {grid, others};
    const CellGrid marks = m_marks.resized(grid.columns(), grid.rows())
                               .painted(others, how == Combine::Add ? 1 : noTile);
    return {grid, marks.cellsHolding(1)};
}

std::vector<std::pair<Cell, Cell>> CellMask::outline() const
{
    std::vector<std::pair<Cell, Cell>> lines;
    // `at` makes a cell of a place along a line and the line's number.
    const auto trace = [&](int lineCount, int length, auto at) {
        for (int line = 0; line <= lineCount; ++line) {
            int start = -1;
            for (int along = 0; along <= length; ++along) {
                const bool edge = contains(at(along, line)) != contains(at(along, line - 1));
                if (edge && start < 0)
                    start = along;
                if (!edge && start >= 0)
                    lines.emplace_back(at(std::exchange(start, -1), line), at(along, line));
            }
        }
    };
    if (!empty()) {
        trace(m_marks.rows(), m_marks.columns(), [](int along, int line) {
            return Cell{along, line};
        });
        trace(m_marks.columns(), m_marks.rows(), [](int along, int line) {
            return Cell{line, along};
        });
    }
    return lines;
}

CellRect filledBounds(const CellGrid& grid)
{
    const CellMask filled(grid, grid.filledCells());
    return filled.empty() ? CellRect{} : filled.bounds();
}

} // namespace carom
