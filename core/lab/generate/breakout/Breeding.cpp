#include "core/lab/generate/breakout/Breeding.h"

#include "core/edits/drawing/CellMask.h"

namespace carom {
namespace {

/// Each keeps a mirrored picture mirrored.
CellGrid reshaped(const CellGrid& layout, const KindRoles& kinds, Random& random)
{
    const CellRect bounds = filledBounds(layout);
    const int change = random.below(6);
    const Tile ink = anyOf(kinds.light, random);
    const Tile armour = kinds.tough.empty() ? ink : anyOf(kinds.tough, random);
    const int slot = 1 + random.below(std::max(bounds.columns() / 3, 1));
    const int row = bounds.first.row + random.below(bounds.rows());
    return CellGrid::made(layout.columns(), layout.rows(), [&](Cell cell) {
        const Tile tile = layout.at(cell);
        const int out = std::abs(2 * cell.column - bounds.first.column - bounds.last.column) / 2;
        const auto filled = [&](int across, int down) {
            return layout.at(cell + Cell{across, down}) != noTile;
        };
        const int neighbours =
            int(filled(1, 0)) + int(filled(-1, 0)) + int(filled(0, 1)) + int(filled(0, -1));
        switch (change) {
        case 0: return layout.at({cell.column, bounds.first.row + bounds.last.row - cell.row});
        case 1:
            return tile == noTile && (filled(1, 0) || filled(-1, 0)) && neighbours < 3 ? ink : tile;
        case 2: return out == slot && isAmong(kinds.light, tile) ? noTile : tile;
        case 3: return neighbours < 4 && isAmong(kinds.light, tile) ? ink : tile;
        case 4:
            return neighbours == 4 && isAmong(kinds.light, tile) && std::abs(cell.row - row) <= 1
                       ? noTile
                       : tile;
        default: return isAmong(kinds.light, tile) && cell.row == row ? armour : tile;
        }
    });
}

} // namespace

CellGrid bredFrom(const CellGrid& parent, const KindRoles& kinds, Random& random)
{
    CellGrid child = parent;
    for (int changes = 1 + random.below(2); changes > 0; --changes)
        child = reshaped(child, kinds, random);
    const size_t shift = random.below(int(kinds.light.size()));
    return CellGrid::made(child.columns(), child.rows(), [&](Cell cell) {
        const auto place =
            size_t(std::ranges::find(kinds.light, child.at(cell)) - kinds.light.begin());
        return place < kinds.light.size() ? kinds.light[(place + shift) % kinds.light.size()]
                                          : child.at(cell);
    });
}

} // namespace carom
