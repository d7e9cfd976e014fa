#include "core/physics/BrickOutline.h"

#include <limits>

namespace carom {

Separation BrickOutline::separation(Vec2 point) const
{
    if (shape == BrickShape::Box)
        return Solid{box.centre(), box.size() / 2.0}.separation(point);
    if (shape == BrickShape::Round) {
        const Vec2 offset = point - box.centre();
        return {std::max(length(offset) - radius(), 0.0), directionOf(offset, up)};
    }
    const std::array<Vec2, 3> all = corners();
    Separation nearest{std::numeric_limits<double>::infinity(), up};
    bool inside = true;
    for (size_t corner = 0; corner < all.size(); ++corner) {
        const Vec2 edge = all[(corner + 1) % all.size()] - all[corner];
        const Vec2 offset = point - all[corner];
        const Vec2 away = offset - edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0);
        inside = inside && dot(offset, rightOf(edge)) >= 0;
        if (length(away) < nearest.distance)
            nearest = {length(away), directionOf(away, up)};
    }
    return inside ? Separation{0, -nearest.normal} : nearest;
}

std::array<Vec2, 3> BrickOutline::corners() const
{
    const Vec2 side = squareCornerOf(shape);
    const Vec2 square{side.x < 0 ? box.low.x : box.high.x, side.y < 0 ? box.low.y : box.high.y};
    const Vec2 across{side.x < 0 ? box.high.x : box.low.x, square.y};
    const Vec2 upright{square.x, side.y < 0 ? box.high.y : box.low.y};
    return side.x == side.y ? std::array{square, upright, across}
                            : std::array{square, across, upright};
}

std::optional<Impact> BrickOutline::shapedImpactOf(const Sweep& sweep) const
{
    if (shape == BrickShape::Round)
        return sweepDisc(sweep, box.centre(), radius());

    const std::array<Vec2, 3> all = corners();
    std::optional<Impact> first;
    bool inside = true;
    const auto consider = [&](const std::optional<Impact>& impact) {
        if (impact && (!first || impact->rank() < first->rank()))
            first = impact;
    };
    for (size_t corner = 0; corner < all.size(); ++corner) {
        const Vec2 edge = all[(corner + 1) % all.size()] - all[corner];
        const Vec2 along = normalize(edge);
        const Vec2 normal = -rightOf(along);
        const Vec2 offset = sweep.from - all[corner];
        consider(sweepDisc(sweep, all[corner], 0));
        if (dot(offset, normal) <= 0)
            continue;
        inside = false;
        if (const auto face = sweepPlane({offset, sweep.move, sweep.radius}, normal, 0)) {
            const double at = dot(offset + sweep.move * face->fraction, along);
            if (at >= -contactSlop && at <= length(edge) + contactSlop)
                consider(face);
        }
    }
    return inside ? std::nullopt : first;
}

} // namespace carom
