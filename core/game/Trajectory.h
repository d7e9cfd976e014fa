#pragma once

#include "core/game/Game.h"

namespace carom {

struct BallPath {
    std::vector<Vec2> points;
    std::vector<Vec2> bounces;
    std::vector<size_t> jumps; ///< The points to which a portal has carried it.

    bool operator==(const BallPath&) const = default;
};

/// Where the first ball of `game`, which is in flight, goes during its next `bounces` bounces while
/// the player does nothing. The first path is this very game's. If chance has a part in it, up to
/// `alternatives` more follow, each under another seed.
std::vector<BallPath> traceBall(const Game& game, int bounces, int alternatives);

} // namespace carom
