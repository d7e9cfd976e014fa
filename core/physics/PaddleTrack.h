#pragma once

#include "core/base/Shared.h"
#include "core/level/Path.h"
#include "core/level/Property.h"

#include <memory>
#include <utility>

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
    /// Both at once.
    std::pair<double, Vec2> heightAndNormalAt(double x) const;
    /// The heights that a paddle of that size may cover, anywhere on the track.
    Interval sweptHeights(Vec2 size) const
    {
        const double reach = size.y / 2 + size.x / 2 * m_mostTilt;
        return {m_lowest - reach, m_highest + reach};
    }
    /// The highest of them while its centre is between `from` and `to` along x.
    double sweptTop(Vec2 size, double from, double to) const;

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
    double m_lowest = m_flatY;
    double m_highest = m_flatY;
    double m_mostTilt = 0; ///< As a sine.
};

} // namespace carom
