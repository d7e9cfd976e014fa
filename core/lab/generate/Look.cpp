#include "core/lab/generate/Look.h"

#include "core/edits/drawing/CellMask.h"

#include <algorithm>
#include <set>

namespace carom {

Look::Look(const CellGrid& layout)
{
    const std::vector<Cell> cells = layout.filledCells();
    std::set<Tile> tiles;
    int pairs = 0;
    for (const Cell cell : cells) {
        const Tile tile = layout.at(cell);
        int alike = 0;
        for (const Cell way : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const Tile other = layout.at(cell + way);
            pairs += other != noTile ? 1 : 0;
            alike += other == tile ? 1 : 0;
        }
        likeNeighbours += alike;
        loneBricks += alike == 0 ? 1 : 0;

        tiles.insert(tile);
    }
    if (cells.empty())
        return;
    bricks = int(cells.size());
    kinds = int(tiles.size());
    likeNeighbours /= std::max(pairs, 1);
    loneBricks /= bricks;
    const CellRect bounds = filledBounds(layout);
    mirrored = std::ranges::all_of(cells, [&](Cell cell) {
        return layout.at({bounds.first.column + bounds.last.column - cell.column, cell.row}) !=
               noTile;
    });
}

double Look::strangeness() const
{
    // The quartiles of LBreakoutHD's 2,782 levels are 0.52 to 0.80, and 0.01 to 0.20.
    return std::abs(likeNeighbours - std::clamp(likeNeighbours, 0.55, 0.78)) +
           2 * std::abs(loneBricks - std::clamp(loneBricks, 0.015, 0.17));
}

double similarity(const CellGrid& a, const CellGrid& b)
{
    int same = 0;
    int filled = 0;
    for (int row = 0; row < std::max(a.rows(), b.rows()); ++row) {
        for (int column = 0; column < std::max(a.columns(), b.columns()); ++column) {
            const Cell cell{column, row};
            filled += a.at(cell) != noTile || b.at(cell) != noTile ? 1 : 0;
            same += a.at(cell) != noTile && a.at(cell) == b.at(cell) ? 1 : 0;
        }
    }
    return double(same) / std::max(filled, 1);
}

} // namespace carom
