#pragma once

#include "core/game/Ball.h"

namespace carom {

class Breakout;

/// How balls come into play, and how fast they leave the paddle.
class BallRules {
public:
    /// Puts one ball on the paddle in place of all.
    void serve(Breakout& game);
    void launch(Breakout& game, Ball& ball);
    void accelerate(Breakout& game);
    /// Turns a ball that has got nowhere for too long.
    void nudge(Breakout& game, Ball& ball);
    double paddleSpeed(const Breakout& game) const;

    static void noteProgress(const Breakout& game, Ball& ball);
    /// `offset` runs along the paddle from its middle.
    static Vec2 heldPosition(const Breakout& game, double offset);
    static Ball& add(Breakout& game, Ball ball);
    static void split(Breakout& game, int into);

    bool operator==(const BallRules&) const = default;

private:
    double m_gainedSpeed = 0; ///< What `ball.acceleration` has added during this life.
};

} // namespace carom
