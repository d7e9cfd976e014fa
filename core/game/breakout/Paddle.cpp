#include "core/game/breakout/Paddle.h"

#include "core/game/Input.h"

#include <algorithm>
#include <cmath>

namespace carom {

double Paddle::wantedMove(std::optional<double> target, const Settings& settings) const
{
    const double goal = target && std::isfinite(*target) ? *target : centre.x;
    const double distance = betweenWalls(goal, size.x, settings) - centre.x;
    double move = distance;
    if (const double most = settings.paddle.maxSpeed * tickSeconds; most > 0)
        move = std::clamp(move, -most, most);
    if (const double change = settings.paddle.acceleration * tickSeconds * tickSeconds;
        change > 0) {
        // No faster than it can still brake from, tick by tick, to stop on the target.
        const double braking =
            std::sqrt(change * change / 4 + 2 * change * std::abs(distance)) - change / 2;
        const double coasting = velocity * tickSeconds;
        move =
            std::clamp(std::clamp(move, -braking, braking), coasting - change, coasting + change);
        move = betweenWalls(centre.x + move, size.x, settings) - centre.x;
    }
    return move;
}

double betweenWalls(double x, double width, const Settings& settings)
{
    const double half = std::min(width, settings.field.width) / 2;
    return std::clamp(x, half, settings.field.width - half);
}

} // namespace carom
