#pragma once

#include "core/game/helix/Helix.h"

namespace carom {

/// To turn toward `target` until the ball has landed or passed a floor.
struct Leg {
    double target = 0;
    int64_t endTick = 0;
};

struct Route {
    std::vector<Leg> legs; ///< At least one, in order.
    bool advances = false; ///< Whether it wins, goes down or gets nearer to a way down.
};

/// The first legs of a way down on which no life is lost, found by playing about `budget` ticks on
/// copies of the game. If there is none, the route keeps the ball alive as well as it can.
Route searchRoute(const Helix& game, int64_t budget);

} // namespace carom
