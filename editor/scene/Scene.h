#pragma once

#include "core/physics/Lattice.h"
#include "editor/scene/Card.h"
#include "editor/scene/Face.h"
#include "editor/scene/Quality.h"
#include "editor/scene/Roll.h"
#include "editor/scene/Textures.h"

#include <vector>

namespace carom {

inline constexpr QRgb backdropColor = 0xff0b0e16;
inline constexpr QRgb boardColor = 0xff161c2e;
inline constexpr QRgb handleColor = 0xffffffff;

enum class Shape { Block, Ball };

struct Piece {
    Shape shape = Shape::Block;
    Box box;
    QRgb color = 0;
    int face = -1;         ///< An index into the scene's faces, or none.
    float glow = 0;        ///< From 0 to 1: how much it shines by itself.
    float height = 1;      ///< Of a block, in the scene's depths.
    float base = 0;        ///< How far a block hovers over the board, likewise.
    float angle = 0;       ///< Degrees anticlockwise about its centre.
    bool enclosed = false; ///< Blocks as high hide its four sides, but for the seams.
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
    float lift = 0;    ///< Out of the plane, in the scene's depths.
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
    struct Options {
        bool editing = true; ///< Shows what a player is not to see.
        bool reducedMotion = false;
        bool debug = false;
        int previewBounces = 5;
        QualityChoice quality;
        double particleShare = 1;
    };

    /// For whoever fills the scene.
    Options options;
    Textures textures;

    Box board;        ///< The ground behind the field.
    QImage ground;    ///< Covers the board.
    Box bounds;       ///< What "frame level" shows.
    double depth = 1; ///< A brick's thickness, half of it on each side of the field's plane.
    double leastFlatHeight = 0; ///< The 2D view draws no block thinner, so that its mark shows.
    std::optional<Roll> roll;   ///< Then the board is one round wide.

    /// What seldom changes, so that views keep it until the version does.
    std::vector<Piece> fixtures;
    int fixturesVersion = 0;
    std::optional<Lattice> lattice; ///< Where the enclosed ones lie.

    std::vector<Piece> actors;
    std::vector<Stroke> strokes;
    std::vector<Card> cards;

    std::vector<Face> faces;
    /// Adds the face if it is new.
    int indexOf(const Face& face);
};

void addLines(Scene& scene, const std::vector<Vec2>& points, QRgb color, double pixels = 0.75);
void addOutline(Scene& scene, const Box& box, QRgb color, double pixels = 0.75);
/// `share` of the colour, and the rest the board's.
QRgb dimmed(QRgb color, double share);

} // namespace carom
