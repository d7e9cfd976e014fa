#pragma once

#include "core/level/Path.h"

namespace carom {

/// Straight lines from a place through a path's points and back.
class Loop {
public:
    Loop(Vec2 start, const Path& path);

    double length() const { return m_corners.back().distance; }
    Box bounds() const;
    /// What is left of `distance` after whole laps. Here and below, the loop has a length.
    double withinLap(double distance) const;
    Vec2 pointAt(double distance) const;

private:
    struct Corner {
        Vec2 at;
        double distance;
    };

    std::vector<Corner> m_corners; ///< The start is first and last.
};

} // namespace carom
