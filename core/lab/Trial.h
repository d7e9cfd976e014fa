#pragma once

#include "core/players/Player.h"

namespace carom {

/// One level, and who is to play it how often. Game `i` has the seed `seed + i`.
struct Trial {
    Pack pack; ///< With that level alone.
    Contestant player;
    uint64_t seed = 1;
    int games = 1000;
    double seconds = 600; ///< After which a game is given up.

    /// Leaves out what cannot change a game, so that equal trials have equal results.
    static Trial of(const Pack& pack, const Level& level);
    const Level& level() const { return pack.levels.front(); }

    bool operator==(const Trial&) const = default;
};

} // namespace carom
