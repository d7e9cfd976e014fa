#pragma once

#include "core/level/Settings.h"
#include "core/physics/PaddleTrack.h"
#include "core/physics/Solid.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace carom {

struct Paddle {
    Vec2 centre{};
    Vec2 size{};
    double velocity = 0; ///< Along x.
    Vec2 normal = up;    ///< Of its top face.
    double leftmost = 0; ///< The x of its centre when it touches the left wall.
    double rightmost = 0;

    /// As if it were not tilted.
    Box box() const { return {centre - size / 2.0, centre + size / 2.0}; }
    Solid solid() const { return {centre, size / 2.0, {normal}}; }
    /// `height` over its top face, and `offset` along that from its middle.
    Vec2 pointOver(double offset, double height) const;
    /// How far along its top face from the middle the point lies.
    double offsetOf(Vec2 point) const { return dot(point - centre, rightOf(normal)); }

    void placeOn(const PaddleTrack& track, double x);
    /// Finds `leftmost` and `rightmost` for its size.
    void measureRoom(const PaddleTrack& track, double fieldWidth);

    /// How far it would move in one tick toward `target`, between the walls and within its limits
    /// of speed and acceleration.
    double wantedMove(const std::optional<double>& target, const Settings& settings) const
    {
        const double goal = target && std::isfinite(*target) ? *target : centre.x;
        const double distance = std::clamp(goal, leftmost, rightmost) - centre.x;
        const bool held = settings.paddle.maxSpeed > 0 || settings.paddle.acceleration > 0;
        return held ? limitedMove(distance, settings) : distance;
    }
    /// As much of `distance` as those limits allow.
    double limitedMove(double distance, const Settings& settings) const;

    bool operator==(const Paddle&) const = default;
};

/// The nearest x to `x` at which something `width` wide lies between the walls.
double betweenWalls(double x, double width, const Settings& settings);

} // namespace carom
