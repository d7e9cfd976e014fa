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
    double withinLap(double distance) const
    {
        return distance < length() ? distance
                                   : distance - length() * double(int64_t(distance / length()));
    }
    Vec2 pointAt(double distance) const
    {
        int leg = 0;
        return pointAt(distance, leg);
    }
    /// `leg` is the straight line on which to look first, and becomes that of the point.
    Vec2 pointAt(double distance, int& leg) const
    {
        distance = withinLap(distance);
        if (distance < m_corners[leg].distance || distance >= m_corners[leg + 1].distance)
            leg = legAt(distance);
        const Corner& from = m_corners[leg];
        const Corner& to = m_corners[leg + 1];
        return from.at +
               (to.at - from.at) * ((distance - from.distance) / (to.distance - from.distance));
    }

private:
    struct Corner {
        Vec2 at;
        double distance;
    };

    int legAt(double distance) const;

    std::vector<Corner> m_corners; ///< The start is first and last.
};

} // namespace carom
