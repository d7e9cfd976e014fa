#include "core/physics/Sweep.h"

#include <cmath>

namespace carom {

std::optional<Impact> sweepDisc(const Sweep& sweep, Vec2 centre, double radius)
{
    const Vec2 offset = sweep.from - centre;
    const double reach = sweep.radius + radius;
    const double moveSquared = dot(sweep.move, sweep.move);
    const double approach = -dot(offset, sweep.move);
    if (approach <= contactSlop * 1e-3 * reach)
        return std::nullopt;

    const double sideways = dot(offset, rightOf(sweep.move));
    const double missSquared = sideways * sideways / moveSquared;
    const double grazing = reach - 2 * contactSlop;
    if (missSquared >= grazing * grazing)
        return std::nullopt;

    const double fraction = std::max(
        0.0, approach / moveSquared - std::sqrt((reach * reach - missSquared) / moveSquared));
    if (fraction > 1)
        return std::nullopt;
    return Impact{fraction, directionOf(offset + sweep.move * fraction, up), true};
}

std::optional<Impact> sweepBox(const Sweep& sweep, const Box& box)
{
    // The ball's centre meets the box grown by the radius, whose corners are round.
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double toLow = box.low[axis] - sweep.radius - sweep.from[axis];
        const double toHigh = box.high[axis] + sweep.radius - sweep.from[axis];
        const double move = sweep.move[axis];
        if (move == 0) {
            if (toLow > 0 || toHigh < 0)
                return std::nullopt;
            continue;
        }
        enter = std::max(enter, (move > 0 ? toLow : toHigh) / move);
        leave = std::min(leave, (move > 0 ? toHigh : toLow) / move);
    }
    if (enter > leave)
        return std::nullopt;

    const Vec2 entry = sweep.from + sweep.move * enter;
    Vec2 side{};
    Vec2 corner{};
    for (int axis = 0; axis < 2; ++axis) {
        side[axis] = entry[axis] < box.low[axis] - contactSlop    ? -1
                     : entry[axis] > box.high[axis] + contactSlop ? 1
                                                                  : 0;
        corner[axis] = side[axis] < 0 ? box.low[axis] : box.high[axis];
    }
    if (side.x != 0 && side.y != 0)
        return sweepDisc(sweep, corner, 0);
    return sweepPlane(sweep, side, dot(corner, side));
}

double distanceTo(const Box& box, Vec2 point)
{
    return length(point - Vec2(std::clamp(point.x, box.low.x, box.high.x),
                               std::clamp(point.y, box.low.y, box.high.y)));
}

} // namespace carom
