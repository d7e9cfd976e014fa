#include "core/level/CellGrid.h"

#include <algorithm>
#include <cstdlib>

namespace carom {

CellGrid::CellGrid(int columns, int rows, std::vector<Tile> tiles)
    : m_columns(columns), m_rows(rows)
{
    tiles.resize(size_t(columns) * size_t(rows), noTile);
    m_tiles = std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

std::vector<Cell> CellGrid::cellsHolding(Tile tile) const
{
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(*m_tiles); ++index) {
        if ((*m_tiles)[index] == tile)
            cells.push_back(cellAt(index));
    }
    return cells;
}

Cell CellGrid::nearest(Cell cell) const
{
    return {std::max(std::min(cell.column, m_columns - 1), 0),
            std::max(std::min(cell.row, m_rows - 1), 0)};
}

Cell CellGrid::wrapped(Cell cell) const
{
    return m_columns > 0 ? Cell{(cell.column % m_columns + m_columns) % m_columns, cell.row} : cell;
}

CellGrid CellGrid::painted(std::span<const Cell> cells, Tile tile) const
{
    std::vector<Tile> tiles = *m_tiles;
    for (const Cell cell : cells) {
        if (contains(cell))
            tiles[indexOf(cell)] = tile;
    }
    return {m_columns, m_rows, std::move(tiles)};
}

CellGrid CellGrid::painted(std::span<const Dab> dabs) const
{
    std::vector<Tile> tiles = *m_tiles;
    for (const Dab& dab : dabs) {
        if (contains(dab.cell))
            tiles[indexOf(dab.cell)] = dab.tile;
    }
    return {m_columns, m_rows, std::move(tiles)};
}

CellGrid CellGrid::resized(int columns, int rows) const
{
    return made(columns, rows, [this](Cell cell) { return at(cell); });
}

bool CellGrid::operator==(const CellGrid& other) const
{
    return m_columns == other.m_columns && m_rows == other.m_rows &&
           (m_tiles == other.m_tiles || *m_tiles == *other.m_tiles);
}

CellGrid fittedDrops(const CellGrid& drops, const CellGrid& layout)
{
    const bool fits = drops.tiles().empty() ||
                      (drops.columns() == layout.columns() && drops.rows() == layout.rows());
    const CellGrid fitted = fits ? drops : drops.resized(layout.columns(), layout.rows());
    return std::ranges::all_of(fitted.tiles(), [](Tile tile) { return tile == noTile; })
               ? CellGrid()
               : fitted;
}

std::vector<Cell> cellsAlong(Cell from, Cell to)
{
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    const int steps = std::max(std::abs(across), std::abs(down));
    const auto share = [steps](int distance, int step) {
        return (2 * distance * step + (distance < 0 ? -steps : steps)) / (2 * steps);
    };
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back({from.column + share(across, step), from.row + share(down, step)});
    return cells;
}

std::vector<Cell> CellGrid::filledCells() const
{
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(tiles()); ++index) {
        if (tiles()[index] != noTile)
            cells.push_back(cellAt(index));
    }
    return cells;
}

} // namespace carom
