#pragma once

#include "core/game/Game.h"

/// The list of games. Nothing else in the core or the command line names one.
namespace carom {

class Player;

GameMode modeOf(const Pack& pack, const Level& level);
/// Whether the layout's last column lies next to its first.
bool wrapsRound(GameMode mode);

std::unique_ptr<Game> makeGame(const Pack& pack, const Level& level, uint64_t seed);
/// It can play only games of that mode.
std::unique_ptr<Player> makePerfectPlayer(GameMode mode, uint64_t seed);

} // namespace carom
