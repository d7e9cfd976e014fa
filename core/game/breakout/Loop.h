#pragma once

#include "core/level/Path.h"

#include <algorithm>

namespace carom {

/// Straight lines from a place through a path's points and back.
class Loop {
public:
    Loop(Vec2 start, const Path& path);

    double length() const { return m_corners.back().distance; }
    Box bounds() const;
    /// What is left of `distance` after whole laps. Here and below, the loop has a length.
    double withinLap(double distance) const
    {
        return distance < length() ? distance
                                   : distance - length() * double(int64_t(distance / length()));
    }
    Vec2 pointAt(double distance) const
    {
        // Most have a handful of corners.
        constexpr size_t few = 8;
        distance = withinLap(distance);
        const auto last = m_corners.end() - 1;
        auto to = m_corners.begin() + 1;
        if (m_corners.size() > few)
            to = std::ranges::upper_bound(to, last, distance, {}, &Corner::distance);
        while (to != last && to->distance <= distance)
            ++to;
        const auto from = to - 1;
        return from->at + (to->at - from->at) *
                              ((distance - from->distance) / (to->distance - from->distance));
    }

private:
    struct Corner {
        Vec2 at;
        double distance;
    };

    std::vector<Corner> m_corners; ///< The start is first and last.
};

} // namespace carom
