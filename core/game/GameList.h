#pragma once

#include "core/game/Game.h"

namespace carom {

GameMode modeOf(const Pack& pack, const Level& level);

/// Whether the layout's last column lies next to its first.
bool wrapsRound(GameMode mode);

std::unique_ptr<Game> makeGame(const Pack& pack, const Level& level, uint64_t seed);

} // namespace carom
