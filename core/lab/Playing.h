#pragma once

#include "core/lab/Runner.h"

/// What playtests and runs share.
namespace carom {

/// Plays a game that has not begun, for so many seconds at most.
GameRecord playGame(Game& game, const Contestant& contestant, uint64_t seed, double seconds,
                    Traces* traces, const StopToken& stop);

GameRecord playGame(Game& game, Player& player, uint64_t seed, double seconds, Traces* traces,
                    const StopToken& stop);

int jobsFor(int games, const Effort& effort);
/// Calls `play(index, job)` for each index from `first` up to `end`, on `jobsFor` threads. Returns
/// false if it was stopped.
bool playEach(int first, int end, const Effort& effort, const std::function<void(int, int)>& play);

} // namespace carom
