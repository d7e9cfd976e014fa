#pragma once

#include "core/base/Vec2.h"

#include <glm/vec3.hpp>

#include <cmath>

namespace carom {

using Vec3 = glm::dvec3;

/// How the 3D view rolls a field up into a tower: its x runs round, and its y up the world's z.
struct TowerProjection {
    double radius = 0; ///< Of the field's plane.
    double turn = 0;   ///< The x that faces front.
    double focus = 0;  ///< The y that the camera and the light follow.
    double reach = 0;  ///< How much is framed above the focus, and below.

    /// A little more is shown of what is to come than of what has been passed.
    void turnTo(Vec2 point)
    {
        turn = point.x;
        focus = point.y - reach * 0.3;
    }

    /// Farther away, everything has faded out.
    bool shows(double y) const { return std::abs(y - focus) < 2.5 * reach; }

    Vec3 inWorld(Vec2 point) const
    {
        const double angle = (point.x - turn) / radius;
        return {radius * std::sin(angle), -radius * std::cos(angle), point.y};
    }
    /// Within half a round of `turn`.
    Vec2 inField(Vec3 point) const
    {
        return {turn + radius * std::atan2(point.x, -point.y), point.z};
    }
};

} // namespace carom
