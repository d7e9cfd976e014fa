#pragma once

#include "core/game/Game.h"

/// The JSON lines that tell of a simulated game.
namespace carom::cli {

std::string eventLine(const Game& game, const Event& event);
std::string tickLine(const Game& game, const Ball& ball);
std::string endLine(const Game& game);

} // namespace carom::cli
