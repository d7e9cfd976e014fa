#include "core/game/breakout/Paddle.h"

#include "core/game/Input.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace carom {

Vec2 Paddle::pointOver(double offset, double height) const
{
    return centre + rightOf(normal) * offset + normal * (size.y / 2) + normal * height;
}

void Paddle::placeOn(const PaddleTrack& track, double x)
{
    centre.x = x;
    std::tie(centre.y, normal) = track.heightAndNormalAt(x);
}

void Paddle::measureRoom(const PaddleTrack& track, double fieldWidth)
{
    // From where it fits at any tilt, it feels its way toward the wall in ever smaller steps.
    const auto closestTo = [&](double wall, double inward) {
        double away = std::min(track.flat() ? size.x : length(size), fieldWidth) / 2;
        for (double step = away / 128; !track.flat() && step > 1e-9;) {
            const Solid tried{{}, size / 2.0, {track.normalAt(wall + inward * (away - step))}};
            if (tried.bounds().high.x <= away - step)
                away -= step;
            else
                step /= 2;
        }
        return wall + inward * away;
    };
    leftmost = closestTo(0, 1);
    rightmost = closestTo(fieldWidth, -1);
}

double Paddle::limitedMove(double distance, const Settings& settings) const
{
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
        move = std::clamp(centre.x + move, leftmost, rightmost) - centre.x;
    }
    return move;
}

double betweenWalls(double x, double width, const Settings& settings)
{
    const double half = std::min(width, settings.field.width) / 2;
    return std::clamp(x, half, settings.field.width - half);
}

} // namespace carom
