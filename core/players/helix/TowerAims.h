#pragma once

#include "core/game/helix/Helix.h"

/// What a player of towers can tell by looking at the floor under the ball.
namespace carom {

/// The turns worth trying for a ball that comes down on that floor in so many ticks, nearest first.
std::vector<double> aimsAt(const Helix& game, int row, int64_t ticks);

/// A guess at the seconds until the ball is through that floor, or has won on it.
double secondsToGetThrough(const Helix& game, int row);

} // namespace carom
