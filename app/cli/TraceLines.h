#pragma once

#include "app/cli/Command.h"
#include "core/game/Game.h"

/// The JSON lines that tell of a simulated game.
namespace carom::cli {

enum class Trace { None, Events, Ticks };

QCommandLineOption traceOption();
Trace traceOf(const Arguments& arguments);

/// Of the tick that the game has just played.
void printTick(const Game& game, Trace trace);
std::string endLine(const Game& game);

} // namespace carom::cli
