#pragma once

#include "core/level/Settings.h"
#include "core/physics/Vec2.h"

#include <optional>

namespace carom {

struct Paddle {
    Vec2 centre{};
    Vec2 size{};
    double velocity = 0;

    Box box() const { return {centre - size / 2.0, centre + size / 2.0}; }

    /// How far it would move in one tick toward `target`, between the walls and within its limits
    /// of speed and acceleration.
    double wantedMove(std::optional<double> target, const Settings& settings) const;
};

/// The nearest x to `x` at which something `width` wide lies between the walls.
double betweenWalls(double x, double width, const Settings& settings);

} // namespace carom
