#pragma once

#include "core/level/BrickShape.h"
#include "core/physics/Solid.h"

#include <array>

namespace carom {

/// A brick of some shape in its box. A round one is the largest disc that fits.
struct BrickOutline {
    Box box;
    BrickShape shape = BrickShape::Box;

    std::optional<Impact> impactOf(const Sweep& sweep) const
    {
        return shape == BrickShape::Box ? sweepBox(sweep, box) : shapedImpactOf(sweep);
    }
    /// The distance is 0 inside it.
    Separation separation(Vec2 point) const;

    double radius() const { return std::min(box.size().x, box.size().y) / 2; }
    /// A triangle's, clockwise.
    std::array<Vec2, 3> corners() const;

private:
    std::optional<Impact> shapedImpactOf(const Sweep& sweep) const;
};

} // namespace carom
