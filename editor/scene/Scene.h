#pragma once

#include "core/physics/Vec2.h"
#include "editor/scene/Card.h"
#include "editor/scene/Face.h"

#include <vector>

namespace carom {

inline constexpr QRgb backdropColor = 0xff0b0e16;
inline constexpr QRgb boardColor = 0xff161c2e;

enum class Shape { Block, Ball };

struct Solid {
    Shape shape = Shape::Block;
    Box box;
    QRgb color = 0;
    int face = -1;    ///< An index into the scene's faces, or none.
    float glow = 0;   ///< From 0 to 1: how much it shines by itself.
    float height = 1; ///< Of a block, in the scene's depths.
};

/// Something flat and translucent in the field's plane, around the line between two points.
struct Stroke {
    enum class Style { Line, Disc, Ring, Glow };

    Style style = Style::Line;
    Vec2 from{};
    Vec2 to{};
    QRgb color = 0;
    double radius = 0; ///< In field units, to which is added
    double pixels = 0; ///< this, which stays the same at any zoom.
};

inline Stroke spot(Stroke::Style style, Vec2 centre, QRgb color, double radius, double pixels = 0)
{
    return {style, centre, centre, color, radius, pixels};
}

inline QRgb withAlpha(QRgb color, double alpha)
{
    return (color & RGB_MASK) | QRgb(std::clamp(alpha, 0.0, 1.0) * 255) << 24U;
}

/// What there is to see, in terms that the 2D and the 3D view both draw. Neither knows the game.
struct Scene {
    Box board;        ///< The ground behind the field.
    Box bounds;       ///< What "frame level" shows.
    double depth = 1; ///< A brick's thickness, half of it on each side of the field's plane.

    /// What seldom changes, so that views keep it until the version does.
    std::vector<Solid> fixtures;
    std::vector<Face> faces;
    int fixturesVersion = 0;

    std::vector<Solid> actors;
    std::vector<Stroke> strokes;
    std::vector<Card> cards;
};

} // namespace carom
