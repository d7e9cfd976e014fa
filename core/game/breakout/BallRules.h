#pragma once

#include "core/game/Ball.h"

#include <optional>

namespace carom {

class Breakout;

/// How balls come into play, and how fast they leave the paddle.
class BallRules {
public:
    /// Puts one ball on the paddle in place of all.
    void serve(Breakout& game);
    void launch(Breakout& game, Ball& ball);
    void accelerate(Breakout& game);
    /// The halves of that: counts the gain of so many ticks and returns that of one, if there is
    /// any; and gives that to a ball.
    std::optional<double> gainSpeed(const Breakout& game, int ticks);
    static Vec2 faster(Vec2 velocity, double gain, double most)
    {
        return limited(velocity + directionOf(velocity, {}) * gain, most);
    }
    double paddleSpeed(const Breakout& game) const;

    /// `offset` runs along the paddle from its middle.
    static Vec2 heldPosition(const Breakout& game, double offset);
    static Ball& add(Breakout& game, Ball ball);
    static void split(Breakout& game, int into);

    bool operator==(const BallRules&) const = default;

private:
    double m_gainedSpeed = 0; ///< What `ball.acceleration` has added during this life.
};

} // namespace carom
