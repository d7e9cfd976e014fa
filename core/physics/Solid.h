#pragma once

#include "core/physics/Sweep.h"

namespace carom {

/// Axes whose up is `normal`.
struct Frame {
    Vec2 normal = up;

    Vec2 toLocal(Vec2 v) const { return {dot(v, rightOf(normal)), dot(v, normal)}; }
    Vec2 toField(Vec2 v) const { return rightOf(normal) * v.x + normal * v.y; }
};

/// Axes with an origin of their own.
struct Placement {
    Vec2 centre{};
    Frame frame;

    Vec2 toLocal(Vec2 point) const { return frame.toLocal(point - centre); }
    Vec2 toField(Vec2 point) const { return centre + frame.toField(point); }
    /// Of something that is placed in these axes.
    Placement toField(const Placement& inner) const
    {
        return {toField(inner.centre), {frame.toField(inner.frame.normal)}};
    }
};

struct Separation {
    double distance;
    Vec2 normal; ///< Away from the solid.
};

/// A box at any angle, grown all round by `rounding`. So a disc and a line are solids too.
struct Solid {
    Vec2 centre{};
    Vec2 halfSize{};
    Frame frame;
    double rounding = 0;

    std::optional<Impact> impactOf(const Sweep& sweep) const;
    Separation separation(Vec2 point) const;
    /// The smallest upright box around it.
    Box bounds() const;
    /// None of its points is further than this from the same point of `other`.
    double travelTo(const Solid& other) const;
};

} // namespace carom
