#pragma once

#include "core/game/Event.h"
#include "core/level/Difficulty.h"

#include <cstdint>

namespace carom {

/// All that is known of a game from outside, whichever game it is.
struct Standing {
    int64_t score = 0;
    int lives = 0; ///< 0 where they are unlimited.
    Outcome outcome = Outcome::Running;
};

/// How one level is played as part of a whole pack.
struct Round {
    Difficulty difficulty = Difficulty::Normal;
    /// From the levels before. With no lives, the level gives its own.
    Standing carried;
    /// It plays itself in silence, and is never lost.
    bool demo = false;
};

} // namespace carom
