#pragma once

#include "core/level/Pack.h"

#include <array>

namespace carom {

/// The difference between two packs, which turns either into the other. It keeps only what
/// changed: a stroke costs a few bytes for each cell.
class PackPatch {
public:
    PackPatch(const Pack& before, const Pack& after);

    bool empty() const { return !m_header && m_levels[0].empty() && m_levels[1].empty(); }
    void apply(Pack& before) const { turn(before, 0, 1); }
    void revert(Pack& after) const { turn(after, 1, 0); }

private:
    struct FlippedTile {
        int index;
        Tile bits; ///< The two tiles, exclusive-ored.
    };

    void turn(Pack& pack, int from, int to) const;
    void keepOnlyChangedTiles(size_t layer);

    // Each pair holds the state before, then the state after.
    std::shared_ptr<const std::array<Pack, 2>> m_header; ///< Without levels; null if unchanged.
    std::array<std::vector<Level>, 2> m_levels;
    int m_firstLevel = 0;
    /// For the layout, then the drops. If set, the one level in `m_levels` lacks that grid, and
    /// these say how it changed.
    std::array<std::optional<std::vector<FlippedTile>>, 2> m_tiles;
};

} // namespace carom
