#pragma once

#include "core/game/Ball.h"

namespace carom {

class Breakout;

/// Notices a ball that gets nowhere, and frees it.
class Stalls {
public:
    static void noteProgress(const Breakout& game, Ball& ball);
    /// For a hit on a brick that can break, once its damage is done.
    static void noteHit(const Breakout& game, Ball& ball, bool damaged, bool heals);
    /// For a ball that leaves the paddle. If it has done just so before, in vain, it is turned.
    static void noteReturn(Breakout& game, Ball& ball, double time);
    /// For every tick in which a moving floater pins the ball.
    static void noteSqueeze(Breakout& game, Ball& ball);

    /// For a ball that has made no progress for `rules.stallSeconds`.
    static void nudge(Breakout& game, Ball& ball);
    static void endSlipIfClear(const Breakout& game, Ball& ball);
};

} // namespace carom
