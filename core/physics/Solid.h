#pragma once

#include "core/physics/Sweep.h"

namespace carom {

/// Axes whose up is `normal`.
struct Frame {
    Vec2 normal = up;

    Vec2 toLocal(Vec2 v) const { return {dot(v, rightOf(normal)), dot(v, normal)}; }
    Vec2 toField(Vec2 v) const { return rightOf(normal) * v.x + normal * v.y; }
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
