#pragma once

#include "core/base/Shared.h"
#include "core/level/Path.h"

#include <memory>

namespace carom {

/// The line on which the paddle's centre rides: a smooth spline through the path's points that
/// never overshoots them, and is level beyond its ends. Copies share their points.
class PaddleTrack {
public:
    /// An empty path is a level line at `flatY`.
    PaddleTrack(const Path& path, double flatY);

    bool flat() const { return !m_knots; }
    double heightAt(double x) const;
    /// Up, for a paddle there. Beyond an end it levels out within one unit, and not with a jolt.
    Vec2 normalAt(double x) const;

    bool operator==(const PaddleTrack&) const = default;

private:
    struct Knot {
        Vec2 at;
        double slope;

        bool operator==(const Knot&) const = default;
    };

    Knot pointAt(double x) const;

    Shared<std::vector<Knot>> m_knots; ///< At least two, or null.
    double m_flatY;
};

} // namespace carom
