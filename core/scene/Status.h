#pragma once

#include "core/game/Game.h"

namespace carom {

/// A power-up that is in force.
struct EffectClock {
    Tile powerUp = noTile;
    double secondsLeft = 0; ///< Infinity if it lasts until the life ends.
};

/// What a player is told of a game, and steers it by, beyond what every `Game` has.
struct Status {
    double steering = 0;    ///< The `Input::target` that would change nothing.
    double keyStride = 0;   ///< How far the right arrow key moves the target in a tick,
    double longestLead = 0; ///< and how far that may get ahead.
    bool serving = false;   ///< The player is to launch the ball.
    int floors = 0;         ///< To be passed, in a game that has them.
    int floorsPassed = 0;
    std::vector<EffectClock> effects; ///< Oldest first.
};

Status statusOf(const Game& game);

/// Until the first trigger that ends the game by the clock.
std::optional<double> secondsLeft(const Game& game);

/// A hand's targets are multiples of this, so that its games pack small. It is a power of two.
double targetStepOf(const Game& game);
double roundedTarget(double target, double step);

/// Steers by keys, or by a gamepad's stick.
class Stick {
public:
    /// For every tick. `direction` is from -1 for left to 1 for right.
    std::optional<double> target(const Game& game, double direction);

private:
    int m_side = 0;
    double m_target = 0; ///< Runs ahead of a paddle that has to gain speed.
};

} // namespace carom
