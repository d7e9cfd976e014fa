#include "core/edits/PackPatch.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::array layers{&Level::layout, &Level::drops};

Pack withoutLevels(Pack pack)
{
    pack.levels = std::vector<Level>();
    return pack;
}

} // namespace

PackPatch::PackPatch(const Pack& before, const Pack& after)
{
    std::array headers{withoutLevels(before), withoutLevels(after)};
    if (headers[0] != headers[1])
        m_header = std::make_shared<const std::array<Pack, 2>>(std::move(headers));

    const auto [oldFirst, newFirst] = std::ranges::mismatch(before.levels, after.levels);
    const auto [oldLast, newLast] =
        std::mismatch(before.levels.rbegin(), std::make_reverse_iterator(oldFirst),
                      after.levels.rbegin(), std::make_reverse_iterator(newFirst));
    m_firstLevel = int(oldFirst - before.levels.begin());
    m_levels = {std::vector(oldFirst, oldLast.base()), std::vector(newFirst, newLast.base())};
    if (m_levels[0].size() == 1 && m_levels[1].size() == 1) {
        for (size_t layer = 0; layer < layers.size(); ++layer)
            keepOnlyChangedTiles(layer);
    }
}

void PackPatch::keepOnlyChangedTiles(size_t layer)
{
    CellGrid& before = m_levels[0][0].*layers[layer];
    CellGrid& after = m_levels[1][0].*layers[layer];
    if (before.columns() != after.columns() || before.rows() != after.rows())
        return;
    m_tiles[layer].emplace();
    for (size_t index = 0; index < before.tiles().size(); ++index) {
        if (const Tile bits = before.tiles()[index] ^ after.tiles()[index])
            m_tiles[layer]->push_back({int(index), bits});
    }
    before = after = CellGrid();
}

void PackPatch::turn(Pack& pack, int from, int to) const
{
    std::vector<Level> levels = std::move(pack.levels);
    std::vector<Level> arriving = m_levels[to];
    for (size_t layer = 0; layer < layers.size(); ++layer) {
        if (!m_tiles[layer])
            continue;
        const CellGrid& grid = levels[m_firstLevel].*layers[layer];
        std::vector<Tile> tiles(grid.tiles().begin(), grid.tiles().end());
        for (const FlippedTile& tile : *m_tiles[layer])
            tiles[tile.index] ^= tile.bits;
        arriving[0].*layers[layer] = {grid.columns(), grid.rows(), std::move(tiles)};
    }
    const auto first = levels.begin() + m_firstLevel;
    levels.insert(levels.erase(first, first + std::ssize(m_levels[from])), arriving.begin(),
                  arriving.end());
    if (m_header)
        pack = (*m_header)[to];
    pack.levels = std::move(levels);
}

} // namespace carom
