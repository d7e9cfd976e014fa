#pragma once

#include "core/base/Vec2.h"

namespace carom {

/// (sine, cosine) of an angle. The system's own differ in their last bits between machines.
Vec2 sineAndCosine(double degrees);

/// `direction` turned clockwise.
inline Vec2 turned(Vec2 direction, double degrees)
{
    const Vec2 parts = sineAndCosine(degrees);
    return rightOf(direction) * parts.x + direction * parts.y;
}

} // namespace carom
