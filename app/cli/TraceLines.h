#pragma once

#include "core/game/breakout/Breakout.h"

/// The JSON lines that tell of a simulated game.
namespace carom::cli {

std::string eventLine(const Breakout& game, const Event& event);
std::string tickLine(const Breakout& game, const Ball& ball);
std::string endLine(const Breakout& game);

} // namespace carom::cli
