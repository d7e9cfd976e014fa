#pragma once

#include "core/playtest/Player.h"

namespace carom {

/// From the list of games. It can play only games of that mode.
std::unique_ptr<Player> makeSkilledPlayer(GameMode mode, const Skill& skill, uint64_t seed);

} // namespace carom
