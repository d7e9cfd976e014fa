#pragma once

#include "core/base/Vec2.h"

namespace carom {

/// How a brick fills its cell. A triangle is named for its square corner.
enum class BrickShape { Box, Round, TopLeft, TopRight, BottomLeft, BottomRight };

inline bool isTriangle(BrickShape shape)
{
    return shape >= BrickShape::TopLeft;
}

/// From a triangle's cell's middle toward its square corner: 1 or -1 along each axis.
inline Vec2 squareCornerOf(BrickShape shape)
{
    using enum BrickShape;
    return {shape == TopLeft || shape == BottomLeft ? -1 : 1,
            shape == TopLeft || shape == TopRight ? 1 : -1};
}

inline BrickShape triangleToward(Vec2 corner)
{
    using enum BrickShape;
    return corner.y > 0 ? (corner.x < 0 ? TopLeft : TopRight)
                        : (corner.x < 0 ? BottomLeft : BottomRight);
}

} // namespace carom
