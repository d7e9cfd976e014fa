#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace carom {

using Vec2 = glm::dvec2;

inline constexpr Vec2 up{0, 1};

/// `v` turned a quarter clockwise, so that up becomes right.
inline Vec2 rightOf(Vec2 v)
{
    return {v.y, -v.x};
}

/// `v` at length 1, or `fallback` if it has no direction.
inline Vec2 directionOf(Vec2 v, Vec2 fallback)
{
    const double size = length(v);
    return size > 0 ? v / size : fallback;
}

/// `v`, shortened to `most` if it is longer.
inline Vec2 limited(Vec2 v, double most)
{
    return dot(v, v) > most * most ? v * (most / length(v)) : v;
}

struct Box {
    Vec2 low{};
    Vec2 high{};

    Vec2 centre() const { return (low + high) / 2.0; }
    Vec2 size() const { return high - low; }
    Box grown(double margin) const { return {low - margin, high + margin}; }
    /// The smallest box that also holds the point.
    Box including(Vec2 point) const { return {glm::min(low, point), glm::max(high, point)}; }
    bool overlaps(const Box& other) const
    {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
               other.low.y < high.y;
    }
};

} // namespace carom
