#pragma once

#include "core/base/Vec2.h"

#include <algorithm>
#include <optional>

namespace carom {

/// Overlap that counts as touching, in field units. It is well above the rounding error of the
/// largest field, so that a ball can slide along a row of bricks without catching on the seams.
inline constexpr double contactSlop = 1e-10;
/// Overlap that no rounding explains: the ball was put there, or is passing through.
inline constexpr double deepOverlap = 1e-7;

/// A ball's straight move.
struct Sweep {
    Vec2 from;
    Vec2 move;
    double radius;

    Box bounds() const { return Box{from, from}.including(from + move).grown(radius); }
};

struct Impact {
    double fraction = 1; ///< Of the move.
    Vec2 normal{};
    bool onCorner = false;

    /// At a seam, one brick's face and the next one's corner are hit together: the face wins.
    double rank() const { return fraction + (onCorner ? 1e-10 : 0); }
};

// In all of these, a ball that overlaps already is stopped at once if it moves further in, and is
// free to leave.

/// Against the solid side of the line where `dot(point, normal) == offset`.
inline std::optional<Impact> sweepPlane(const Sweep& sweep, Vec2 normal, double offset)
{
    const double gap = dot(sweep.from, normal) - offset - sweep.radius;
    const double approach = -dot(sweep.move, normal);
    if (approach <= gap + contactSlop || approach <= contactSlop * 1e-3)
        return std::nullopt;
    // A resting ball would otherwise fall through a gap of mere rounding error, and bounce.
    return Impact{gap > contactSlop ? gap / approach : 0, normal};
}

std::optional<Impact> sweepDisc(const Sweep& sweep, Vec2 centre, double radius);
std::optional<Impact> sweepBox(const Sweep& sweep, const Box& box);

/// Zero inside the box.
double distanceTo(const Box& box, Vec2 point);

} // namespace carom
