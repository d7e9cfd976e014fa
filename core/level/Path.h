#pragma once

#include "core/base/Vec2.h"
#include "core/level/Property.h"
#include "core/level/UnknownKey.h"

#include <span>

namespace carom {

struct PathPoint {
    Vec2 at{};
    UnknownKeys unknownKeys;

    bool operator==(const PathPoint&) const = default;
};

using Path = std::vector<PathPoint>;

/// How far from the origin a point or an object may lie.
inline constexpr double farthestPlace = 100'000;

/// `x` and `y`.
std::span<const Property<PathPoint>> pointProperties();

} // namespace carom
