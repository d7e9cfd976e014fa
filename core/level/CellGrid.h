#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace carom {

/// Counted from the top left.
struct Cell {
    int column = 0;
    int row = 0;

    Cell operator+(Cell way) const { return {column + way.column, row + way.row}; }
    Cell operator-(Cell way) const { return {column - way.column, row - way.row}; }
    bool operator==(const Cell&) const = default;
};

/// What a cell holds: 0 for nothing, else one more than an index into a palette.
using Tile = uint8_t;
inline constexpr Tile noTile = 0;

enum class Layer { Bricks, Drops };

/// One cell's new tile.
struct Dab {
    Cell cell;
    Tile tile = noTile;
};

/// An immutable grid of tiles. Copies share their cells, so copying a whole pack is cheap.
class CellGrid {
public:
    CellGrid() : CellGrid(0, 0) {}
    /// `tiles` runs row by row; whatever it lacks is empty.
    CellGrid(int columns, int rows, std::vector<Tile> tiles = {});

    template <typename TileAt>
    static CellGrid made(int columns, int rows, TileAt tileAt)
    {
        std::vector<Tile> tiles;
        tiles.reserve(size_t(columns) * size_t(rows));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                tiles.push_back(tileAt(Cell{column, row}));
        }
        return {columns, rows, std::move(tiles)};
    }

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    std::span<const Tile> tiles() const { return *m_tiles; }

    bool contains(Cell cell) const
    {
        return cell.column >= 0 && cell.column < m_columns && cell.row >= 0 && cell.row < m_rows;
    }
    int indexOf(Cell cell) const { return cell.row * m_columns + cell.column; }
    Cell cellAt(int index) const { return {index % m_columns, index / m_columns}; }
    Tile at(Cell cell) const { return contains(cell) ? (*m_tiles)[indexOf(cell)] : noTile; }

    /// Row by row.
    std::vector<Cell> cellsHolding(Tile tile) const;
    std::vector<Cell> filledCells() const;

    /// The cell itself if it is inside the grid.
    Cell nearest(Cell cell) const;
    /// With the last column next to the first.
    Cell wrapped(Cell cell) const;

    /// Cells outside the grid are passed over.
    CellGrid painted(std::span<const Cell> cells, Tile tile) const;
    CellGrid painted(std::span<const Dab> dabs) const;
    /// Keeps the top left corner in place.
    CellGrid resized(int columns, int rows) const;

    bool operator==(const CellGrid& other) const;

private:
    int m_columns;
    int m_rows;
    std::shared_ptr<const std::vector<Tile>> m_tiles;
};

/// Drops as they are kept: as large as their layout, or of no size if there are none.
CellGrid fittedDrops(const CellGrid& drops, const CellGrid& layout);

/// An unbroken run of cells from `from` to `to`, both included.
std::vector<Cell> cellsAlong(Cell from, Cell to);

} // namespace carom
