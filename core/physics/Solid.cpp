#include "core/physics/Solid.h"

#include <cmath>

namespace carom {

std::optional<Impact> Solid::impactOf(const Sweep& sweep) const
{
    if (halfSize == Vec2(0))
        return sweepDisc(sweep, centre, rounding);
    auto impact = sweepBox(
        {frame.toLocal(sweep.from - centre), frame.toLocal(sweep.move), sweep.radius + rounding},
        {-halfSize, halfSize});
    if (impact)
        impact->normal = frame.toField(impact->normal);
    return impact;
}

Separation Solid::separation(Vec2 point) const
{
    const Vec2 local = frame.toLocal(point - centre);
    const Vec2 outside = local - Vec2(std::clamp(local.x, -halfSize.x, halfSize.x),
                                      std::clamp(local.y, -halfSize.y, halfSize.y));
    return {length(outside) - rounding, frame.toField(directionOf(outside, up))};
}

Box Solid::bounds() const
{
    const Vec2 slant{std::abs(frame.normal.x), std::abs(frame.normal.y)};
    const Vec2 reach = Vec2(slant.y, slant.x) * halfSize.x + slant * halfSize.y + rounding;
    return {centre - reach, centre + reach};
}

double Solid::travelTo(const Solid& other) const
{
    return distance(centre, other.centre) + distance(halfSize, other.halfSize) +
           distance(frame.normal, other.frame.normal) * length(halfSize);
}

} // namespace carom
