#pragma once

#include "core/players/breakout/BallJudgement.h"

/// How a player who takes care picks a shot, by picturing the first few bounces of several.
namespace carom {

/// Lengths are in half widths of the paddle.
struct Aiming {
    double liked = 0;       ///< From its middle. It is tried first.
    double daring = 0;      ///< The furthest from there that it takes a ball.
    double spread = 0;      ///< By how much it expects to miss.
    bool wantsBrick = true; ///< Else any safe shot will do.
};

/// Where on the paddle to take the ball, so that it hits a brick and no deadly one.
double bestAim(const Breakout& game, const Arrival& arrival, const Aiming& aiming, Random& random);
/// The x from which the fewest launches lead to a deadly brick.
double safestServe(const Breakout& game);

} // namespace carom
