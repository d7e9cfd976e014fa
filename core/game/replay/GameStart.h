#pragma once

#include "core/game/PackRun.h"
#include "core/game/replay/Replay.h"

namespace carom {

/// The replay of a game that has not begun. It names none of the designer's folders or testers.
Replay startOf(const Pack& pack, const Level& level, uint64_t seed,
               Difficulty difficulty = Difficulty::Normal);
/// Of the run's current level.
Replay startOf(const Pack& pack, const PackRun& run, uint64_t seed);

} // namespace carom
