#pragma once

#include "core/game/breakout/Breakout.h"

/// What a player of Breakout can tell at a glance, from nothing but what is on the screen.
namespace carom {

/// Where and when a ball seems to reach the paddle's line.
struct Arrival {
    double x = 0;
    double seconds = 0;
    double sideways = 0; ///< Its speed along x.
    double doubt = 0;    ///< The way still to go, counting for more with speed and with bounces.
    bool rising = false; ///< Then it has yet to turn, and all this is a rough guess.
};

/// The underside of the lowest group, or row with a brick to be seen; the ceiling if there is none.
double roofOf(const Breakout& game);

/// Allows for walls, barriers, zones, portals, the paddle's path, and bricks that are too low to
/// leave time for another look. Nothing if the ball is held, is past the paddle, or does not seem
/// to come down.
std::optional<Arrival> judgeArrival(const Breakout& game, const Ball& ball, double roof);
inline std::optional<Arrival> judgeArrival(const Breakout& game, const Ball& ball)
{
    return judgeArrival(game, ball, roofOf(game));
}

/// The middle of a visible brick that is worth hitting from `x`, out of a few picked at random.
std::optional<Vec2> pickBrick(const Breakout& game, double x, Random& random);

/// Where on the paddle a ball that lands at `x` leaves toward `point`: from −1 to 1, end to end.
double placeToHit(const Breakout& game, double x, Vec2 point);

} // namespace carom
