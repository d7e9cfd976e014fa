#pragma once

#include "core/base/Random.h"
#include "core/level/Pack.h"

namespace carom {

/// A pack's brick kinds by what they are good for in a drawing. Each list has those that its levels
/// use, or if they use none, all.
struct KindRoles {
    std::vector<Tile> light; ///< Ordinary ones with the fewest hits, by their hues.
    std::vector<Tile> tough; ///< Ordinary ones with more.
    std::vector<Tile> steel;
    std::vector<Tile> bombs;
    std::vector<Tile> hazards;

    explicit KindRoles(const Pack& pack);
};

/// `noTile` if there are none.
Tile nearestInColor(const Pack& pack, std::span<const Tile> choices, Tile like);

inline bool isAmong(std::span<const Tile> tiles, Tile tile)
{
    return std::ranges::find(tiles, tile) != tiles.end();
}

template <typename List>
auto anyOf(const List& list, Random& random)
{
    return list[size_t(random.below(int(std::size(list))))];
}

/// Its worth to a player: -1, 1, or 0 where that cannot be told.
int worthOf(const PowerUp& powerUp);

} // namespace carom
