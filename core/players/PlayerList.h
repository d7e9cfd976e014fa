#pragma once

#include "core/players/Player.h"

namespace carom {

/// Each can play only games of that mode.
std::unique_ptr<Player> makePerfectPlayer(GameMode mode, uint64_t seed);
std::unique_ptr<Player> makeSkilledPlayer(GameMode mode, const Skill& skill, uint64_t seed);

} // namespace carom
