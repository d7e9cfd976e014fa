#pragma once

#include "core/level/BrickShape.h"
#include "core/level/Pack.h"
#include "core/physics/Lattice.h"
#include "core/physics/Solid.h"
#include "core/scene/Decal.h"
#include "core/scene/Rgba.h"
#include "core/scene/Scenery.h"
#include "core/scene/Tag.h"
#include "core/scene/TowerProjection.h"

#include <optional>
#include <vector>

namespace carom {

inline constexpr Rgba backdropColor = 0xff0b0e16;
inline constexpr Rgba boardColor = 0xff161c2e;
inline constexpr Rgba handleColor = 0xffffffff;

enum class Shape { Block, Ball };

struct Piece {
    Shape shape = Shape::Block;
    Box box;
    Rgba color = 0;
    int decal = -1;   ///< An index into the scene's decals, or none.
    float glow = 0;   ///< From 0 to 1: how much it shines by itself.
    float height = 1; ///< Of a block, in the scene's depths.
    float base = 0;  ///< How far a block hovers over the board, or a ball over the plane, likewise.
    float angle = 0; ///< Degrees anticlockwise about its centre.
    bool enclosed = false; ///< Blocks as high hide its four sides, but for the seams.
    BrickShape outline = BrickShape::Box; ///< Of a block. A round one's box is square.
    Tag tag;
};

inline Box boxAbout(Vec2 centre, Vec2 size)
{
    return {centre - size / 2.0, centre + size / 2.0};
}

/// Something flat and translucent in the field's plane, around the line between two points.
struct Stroke {
    enum class Style { Line, Disc, Ring, Glow };

    Style style = Style::Line;
    Vec2 from{};
    Vec2 to{};
    Rgba color = 0;
    double radius = 0; ///< In field units, to which is added
    double pixels = 0; ///< this, which stays the same at any zoom.
    float lift = 0;    ///< Out of the plane, in the scene's depths.
    Tag tag;
};

inline Stroke spot(Stroke::Style style, Vec2 centre, Rgba color, double radius, double pixels = 0)
{
    return {style, centre, centre, color, radius, pixels};
}

/// What there is to see, in terms that every view and picture draws. None of them knows the game.
struct Scene {
    struct Options {
        bool editing = true; ///< Shows what a player is not to see.
        bool reducedMotion = false;
        bool debug = false;
        int previewBounces = 5;
        double particleShare = 1;
        /// For those who bring their own art: each thing's first piece has its true size.
        bool plain = false;
    };

    /// For whoever fills the scene.
    Options options;
    PartTextures partTextures; ///< Likewise.

    Scenery scenery;

    Box board;        ///< The ground behind the field.
    Box bounds;       ///< What "frame level" shows.
    double depth = 1; ///< A brick's thickness, half of it on each side of the field's plane.
    double leastFlatHeight = 0; ///< The 2D view draws no block thinner, so that its mark shows.
    std::optional<TowerProjection> projection; ///< Then the board is one round wide.

    /// What seldom changes, so that views keep it until the version does.
    std::vector<Piece> fixtures;
    int fixturesVersion = 0;
    std::optional<Lattice> lattice; ///< Where the enclosed ones lie.

    std::vector<Piece> actors;
    std::vector<Stroke> strokes;

    std::vector<Decal> decals;
    /// Adds the decal if it is new.
    int indexOf(const Decal& decal);
    /// The index of the decal with the pack's picture for that part, or -1 if it has none.
    int decalFor(TexturedPart part, Vec2 size, BrickShape shape, int cracks = 0);
};

/// Marks the actors and strokes that are added while it exists as the parts of one thing.
class Tagging {
public:
    Tagging(Scene& scene, Tag tag)
        : m_scene(scene), m_tag(tag), m_firstActor(scene.actors.size()),
          m_firstStroke(scene.strokes.size())
    {
    }
    ~Tagging();
    Tagging(const Tagging&) = delete;
    Tagging& operator=(const Tagging&) = delete;

private:
    Scene& m_scene;
    Tag m_tag;
    size_t m_firstActor;
    size_t m_firstStroke;
};

void addLines(Scene& scene, const std::vector<Vec2>& points, Rgba color, double pixels = 0.75);
/// Of a box in those axes.
void addOutline(Scene& scene, const Placement& axes, const Box& box, Rgba color,
                double pixels = 0.75);
void addOutline(Scene& scene, const Box& box, Rgba color, double pixels = 0.75);
/// Degrees anticlockwise from the right.
float angleOf(Vec2 direction);

/// High over the field's top left, so that shadows fall toward the player. On a rolled field it
/// goes along with the focus.
Vec3 lampOver(const Scene& scene);
/// How far its middle is out of the field's plane, and half its size that way.
std::pair<double, double> uprightOf(const Piece& piece, double depth);

/// The board in one colour.
Rgba flatGroundOf(const Scenery& scenery);

/// `share` of the colour, and the rest the board's.
Rgba dimmed(Rgba color, double share);

} // namespace carom
