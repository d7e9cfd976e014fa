#pragma once

#include "core/level/CellGrid.h"

#include <optional>

namespace carom {

/// A rectangle of cells, with both corners inside it.
struct CellRect {
    Cell first;
    Cell last;

    static CellRect between(Cell a, Cell b);
    int columns() const { return last.column - first.column + 1; }
    int rows() const { return last.row - first.row + 1; }

    bool operator==(const CellRect&) const = default;
};

/// The least that has all of its tiles; the first cell if there are none.
CellRect filledBounds(const CellGrid& grid);

/// Some of a grid's cells. Copies are cheap.
class CellMask {
public:
    enum class Combine { Replace, Add, Subtract };

    CellMask() = default;
    /// Those of `cells` that lie inside `grid`.
    CellMask(const CellGrid& grid, std::span<const Cell> cells);

    bool empty() const { return m_count == 0; }
    int count() const { return m_count; }
    bool contains(Cell cell) const { return m_marks.at(cell) != noTile; }
    /// Row by row.
    std::vector<Cell> cells() const;
    /// It is not empty.
    CellRect bounds() const;
    /// Whether it was made for a grid of that size.
    bool fits(const CellGrid& grid) const;

    CellMask combined(Combine how, const CellGrid& grid, std::span<const Cell> others) const;

    /// The lines between its cells and the rest, as long as they can be. A corner goes by the cell
    /// whose top left corner it is.
    std::vector<std::pair<Cell, Cell>> outline() const;

    bool operator==(const CellMask& other) const
    {
        return m_count == other.m_count && (empty() || m_marks == other.m_marks);
    }

private:
    CellGrid m_marks;
    int m_count = 0;
};

} // namespace carom
