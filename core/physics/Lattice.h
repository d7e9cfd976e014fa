#pragma once

#include "core/level/CellGrid.h"
#include "core/level/Settings.h"
#include "core/physics/Sweep.h"

#include <cmath>

namespace carom {

struct CellImpact {
    Impact impact;
    int index; ///< Row by row.
};

/// Where a level's cells lie in the field.
class Lattice {
public:
    /// `pitch` runs from one brick's top left corner to the next one's, across and down.
    Lattice(Vec2 topLeft, Vec2 brick, Vec2 pitch, int columns, int rows)
        : m_topLeft(topLeft), m_brick(brick), m_pitch(pitch), m_cellsPerUnit(1.0 / pitch),
          m_columns(columns), m_rows(rows)
    {
    }

    /// By the `grid` settings.
    Lattice(const Settings& settings, int columns, int rows)
        : m_topLeft(settings.grid.offsetLeft, settings.field.height - settings.grid.offsetTop),
          m_brick(settings.grid.brickWidth, settings.grid.brickHeight),
          m_pitch(m_brick + settings.grid.padding), m_cellsPerUnit(1.0 / m_pitch),
          m_columns(columns), m_rows(rows)
    {
    }

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    Vec2 pitch() const { return m_pitch; }
    int indexOf(Cell cell) const { return cell.row * m_columns + cell.column; }
    Cell cellOf(int index) const { return {index % m_columns, index / m_columns}; }

    /// Calls `visit(index)` for each of the up to eight cells around one.
    template <typename Visit>
    void visitNeighbours(int index, Visit visit) const
    {
        const auto [middleColumn, middleRow] = cellOf(index);
        for (int row = std::max(middleRow - 1, 0); row < std::min(middleRow + 2, m_rows); ++row) {
            for (int column = std::max(middleColumn - 1, 0);
                 column < std::min(middleColumn + 2, m_columns); ++column) {
                if (row != middleRow || column != middleColumn)
                    visit(indexOf({column, row}));
            }
        }
    }

    Box brickBox(Cell cell) const
    {
        const Vec2 corner = m_topLeft + Vec2(cell.column, -cell.row) * m_pitch;
        return {{corner.x, corner.y - m_brick.y}, {corner.x + m_brick.x, corner.y}};
    }

    /// The brick's box with its share of the padding, so that cells meet.
    Box cellBox(Cell cell) const
    {
        const Box brick = brickBox(cell);
        const Vec2 margin = (m_pitch - m_brick) / 2.0;
        return {brick.low - margin, brick.high + margin};
    }

    Box bounds() const
    {
        const Box first = cellBox({0, 0});
        const Box last = cellBox({m_columns - 1, m_rows - 1});
        return {{first.low.x, last.low.y}, {last.high.x, first.high.y}};
    }

    /// The cell whose `cellBox` holds the point; it may lie outside the grid.
    Cell cellAt(Vec2 point) const
    {
        const Box first = cellBox({0, 0});
        return {wholeCells((point.x - first.low.x) * m_cellsPerUnit.x),
                wholeCells((first.high.y - point.y) * m_cellsPerUnit.y)};
    }

    /// Calls `visit(Cell)` for each cell that the ball may touch, row by row in the order of its
    /// travel. Rows that it reaches only after the fraction `until` are left out, and `visit`
    /// may lower that. The cost depends on the move's length, not on the size of the grid.
    template <typename Visit>
    void visitAlong(const Sweep& sweep, const double& until, Visit visit) const
    {
        const double reach = sweep.radius + contactSlop;
        const double depth = m_topLeft.y - sweep.from.y;
        const double sink = -sweep.move.y;
        const auto [firstRow, lastRow] = span(1, depth, depth + sink, reach, m_rows);
        for (int step = 0; step <= lastRow - firstRow; ++step) {
            const int row = sink >= 0 ? firstRow + step : lastRow - step;
            double enter = 0;
            double leave = 1;
            if (std::abs(sink) > m_pitch.y) {
                const double top = (row * m_pitch.y - reach - depth) / sink;
                const double bottom = (row * m_pitch.y + m_brick.y + reach - depth) / sink;
                enter = std::max(enter, std::min(top, bottom));
                leave = std::min(leave, std::max(top, bottom));
                if (enter > until)
                    return;
            }
            const double across = sweep.from.x - m_topLeft.x;
            const auto [first, last] = span(0, across + sweep.move.x * enter,
                                            across + sweep.move.x * leave, reach, m_columns);
            for (int column = first; column <= last; ++column)
                visit(Cell{column, row});
        }
    }

    /// The first brick in the ball's way, among the cells where `tiles` has one.
    std::optional<CellImpact> firstImpact(const Sweep& sweep, std::span<const Tile> tiles) const
    {
        return firstImpactWhere(sweep, [tiles](int index) { return tiles[index] != noTile; });
    }

    /// The same among the cells for whose index `isSolid` is true.
    template <typename IsSolid>
    std::optional<CellImpact> firstImpactWhere(const Sweep& sweep, IsSolid isSolid) const
    {
        return firstImpactWhere(
            sweep, isSolid, [&](int /*index*/, const Box& box) { return sweepBox(sweep, box); });
    }

    /// Likewise for bricks that need not fill their boxes: `impactOn(index, box)` sweeps one.
    template <typename IsSolid, typename ImpactOn>
    std::optional<CellImpact> firstImpactWhere(const Sweep& sweep, IsSolid isSolid,
                                               ImpactOn impactOn) const
    {
        std::optional<CellImpact> first;
        if (passesUnder(sweep))
            return first;
        double until = 2;
        visitAlong(sweep, until, [&](Cell cell) {
            if (!isSolid(indexOf(cell)))
                return;
            const auto impact = impactOn(indexOf(cell), brickBox(cell));
            if (impact && impact->rank() < until) {
                first = {*impact, indexOf(cell)};
                until = impact->rank();
            }
        });
        return first;
    }

    /// A quick look at the cells around a short move. If it says no, `firstImpact` has to tell.
    bool isClearOf(const Sweep& sweep, std::span<const Tile> tiles) const
    {
        constexpr int mostCells = 16;
        const double reach = sweep.radius + 2 * contactSlop;
        if (passesUnder(sweep))
            return true;
        const double depth = m_topLeft.y - sweep.from.y;
        const double across = sweep.from.x - m_topLeft.x;
        const auto [top, bottom] = span(1, depth, depth - sweep.move.y, reach, m_rows);
        const auto [left, right] = span(0, across, across + sweep.move.x, reach, m_columns);
        if (bottom - top >= mostCells || right - left >= mostCells)
            return false;
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                if (tiles[indexOf({column, row})] != noTile)
                    return false;
            }
        }
        return true;
    }

    bool operator==(const Lattice&) const = default;

private:
    bool passesUnder(const Sweep& sweep) const
    {
        const double depth = m_topLeft.y - sweep.from.y;
        return std::min(depth, depth - sweep.move.y) - (sweep.radius + 2 * contactSlop) >
               m_rows * m_pitch.y;
    }

    /// Rounds down, for any position in or far outside the largest field.
    static int wholeCells(double cells)
    {
        const int whole = int(std::clamp(cells, -1e8, 1e8));
        return whole > cells ? whole - 1 : whole;
    }

    /// The first and last of `count` cells along an axis whose bricks lie within reach of a to b.
    [[gnu::always_inline]] std::pair<int, int> span(int axis, double a, double b, double reach,
                                                    int count) const
    {
        const double low = (std::min(a, b) - reach - m_brick[axis]) * m_cellsPerUnit[axis];
        const double high = (std::max(a, b) + reach) * m_cellsPerUnit[axis];
        // Once below 0 is dealt with, cutting off the fraction rounds down.
        return {low < 0 ? 0 : int(std::min(low, 1e8)) + 1,
                high < 0 ? -1 : int(std::min(high, count - 1.0))};
    }

    Vec2 m_topLeft;
    Vec2 m_brick;
    Vec2 m_pitch;
    Vec2 m_cellsPerUnit;
    int m_columns;
    int m_rows;
};

} // namespace carom
