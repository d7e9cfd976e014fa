#include "core/game/breakout/Loop.h"

#include <algorithm>
#include <cstdint>

namespace carom {

Loop::Loop(Vec2 start, const Path& path) : m_corners{{start, 0}}
{
    const auto goTo = [&](Vec2 point) {
        if (const double way = distance(m_corners.back().at, point); way > 1e-6)
            m_corners.push_back({point, length() + way});
    };
    for (const PathPoint& point : path)
        goTo(point.at);
    goTo(start);
}

Box Loop::bounds() const
{
    Box box{m_corners.front().at, m_corners.front().at};
    for (const Corner& corner : m_corners)
        box = box.including(corner.at);
    return box;
}

double Loop::withinLap(double distance) const
{
    return distance < length() ? distance
                               : distance - length() * double(int64_t(distance / length()));
}

Vec2 Loop::pointAt(double distance) const
{
    distance = withinLap(distance);
    const auto to = std::ranges::upper_bound(m_corners.begin() + 1, m_corners.end() - 1, distance,
                                             {}, &Corner::distance);
    const auto from = to - 1;
    return from->at +
           (to->at - from->at) * ((distance - from->distance) / (to->distance - from->distance));
}

} // namespace carom
