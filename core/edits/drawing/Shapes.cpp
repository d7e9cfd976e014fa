#include "core/edits/drawing/Shapes.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace carom {
namespace {

constexpr std::array<Cell, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

template <typename Inside>
std::vector<Cell> shapeCells(CellRect rect, bool filled, Inside inside)
{
    std::vector<Cell> cells;
    for (int row = rect.first.row; row <= rect.last.row; ++row) {
        for (int column = rect.first.column; column <= rect.last.column; ++column) {
            const Cell cell{column, row};
            if (inside(cell) && (filled || !std::ranges::all_of(sides, [&](Cell side) {
                                     return inside(cell + side);
                                 })))
                cells.push_back(cell);
        }
    }
    return cells;
}

bool holds(CellRect rect, Cell cell)
{
    return cell.column >= rect.first.column && cell.column <= rect.last.column &&
           cell.row >= rect.first.row && cell.row <= rect.last.row;
}

} // namespace

std::vector<Cell> rectangleCells(CellRect rect, bool filled)
{
    return shapeCells(rect, filled, [&](Cell cell) { return holds(rect, cell); });
}

std::vector<Cell> ellipseCells(CellRect rect, bool filled)
{
    // A quarter of a cell less than half the rectangle, or a small circle would be a square.
    const double across = rect.columns() - 0.5;
    const double down = rect.rows() - 0.5;
    return shapeCells(rect, filled, [&](Cell cell) {
        const int x = 2 * cell.column - rect.first.column - rect.last.column;
        const int y = 2 * cell.row - rect.first.row - rect.last.row;
        const bool onAnAxis = std::abs(x) <= 1 || std::abs(y) <= 1;
        return holds(rect, cell) &&
               (onAnAxis || x * x / (across * across) + y * y / (down * down) <= 1);
    });
}

std::vector<Cell> floodCells(const CellGrid& grid, Cell start, bool wraps, const CellMask& within)
{
    std::vector<Cell> cells;
    std::vector<bool> seen(grid.tiles().size());
    const bool fenced = within.contains(start);
    const auto visit = [&](Cell cell) {
        if (!grid.contains(cell) || grid.at(cell) != grid.at(start) || seen[grid.indexOf(cell)] ||
            (fenced && !within.contains(cell)))
            return;
        seen[grid.indexOf(cell)] = true;
        cells.push_back(cell);
    };
    visit(start);
    for (size_t next = 0; next < cells.size();) {
        const Cell from = cells[next++];
        for (const Cell side : sides)
            visit(wraps ? grid.wrapped(from + side) : from + side);
    }
    return cells;
}

Cell squared(Cell from, Cell to)
{
    const Cell way = to - from;
    const int side = std::max(std::abs(way.column), std::abs(way.row));
    return from + Cell{way.column < 0 ? -side : side, way.row < 0 ? -side : side};
}

Cell straightened(Cell from, Cell to)
{
    const Cell way = to - from;
    if (std::abs(way.column) > 2 * std::abs(way.row))
        return {to.column, from.row};
    if (std::abs(way.row) > 2 * std::abs(way.column))
        return {from.column, to.row};
    return squared(from, to);
}

std::vector<Cell> Mirror::imagesOf(Cell cell, const CellGrid& grid) const
{
    const Cell opposite = Cell{grid.columns() - 1, grid.rows() - 1} - cell;
    const bool across = leftRight && opposite.column != cell.column;
    const bool down = topBottom && opposite.row != cell.row;
    std::vector<Cell> images{cell};
    if (across)
        images.push_back({opposite.column, cell.row});
    if (down)
        images.push_back({cell.column, opposite.row});
    if (across && down)
        images.push_back(opposite);
    return images;
}

} // namespace carom
