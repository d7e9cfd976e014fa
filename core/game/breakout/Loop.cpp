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

int Loop::legAt(double distance) const
{
    const auto inner = m_corners.begin() + 1;
    return int(
        std::ranges::upper_bound(inner, m_corners.end() - 1, distance, {}, &Corner::distance) -
        inner);
}

} // namespace carom
