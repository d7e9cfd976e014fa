#pragma once

#include "core/game/Ball.h"

namespace carom {

class Breakout;

/// Carries the balls through a tick, from one contact to the next.
class BallMotion {
public:
    static void moveAll(Breakout& game, bool launching);

private:
    static bool fliesFreely(const Breakout& game, Ball& ball);
    static bool move(Breakout& game, Ball& ball);
};

} // namespace carom
