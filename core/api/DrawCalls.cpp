#include "core/api/Handles.h"

#include <cmath>
#include <glm/vec4.hpp>
#include <utility>

namespace carom {
namespace {

static_assert(CAROM_ROLE_PARTICLE == int(Role::Particle) &&
              CAROM_SHAPE_BOTTOM_RIGHT == int(BrickShape::BottomRight) &&
              CAROM_SHAPE_GLOW - CAROM_SHAPE_LINE == int(Stroke::Style::Glow));

/// On a tower, in the round that is centred on the turn.
CaromPiece pieceAt(Vec2 centre, const Tag& tag, const Scene& scene)
{
    if (scene.projection)
        centre.x = scene.projection->turn +
                   std::remainder(centre.x - scene.projection->turn, scene.board.size().x);
    const bool isObject = tag.role >= Role::Floater && tag.role <= Role::Portal;
    return {.id = idOf(tag.role, tag.number),
            .part = tag.part,
            .role = int32_t(tag.role),
            .kind = isObject ? tag.number + 1 : tag.kind,
            .x = float(centre.x),
            .y = float(centre.y)};
}

void addPieces(std::vector<CaromPiece>& list, std::span<const Piece> pieces, const Scene& scene)
{
    for (const Piece& piece : pieces) {
        if (scene.options.plain && (piece.tag.role == Role::Decoration || piece.tag.part > 0))
            continue;
        CaromPiece& added = list.emplace_back(pieceAt(piece.box.centre(), piece.tag, scene));
        const auto [middle, half] = uprightOf(piece, scene.depth);
        added.shape =
            piece.shape == Shape::Ball ? int32_t(CAROM_SHAPE_BALL) : int32_t(piece.outline);
        added.color = piece.color;
        added.z = float(middle);
        added.width = float(piece.box.size().x);
        added.height = float(piece.box.size().y);
        added.depth = float(2 * half);
        added.angle = piece.angle;
        added.glow = piece.glow;
        added.cracks = piece.decal < 0 ? 0 : scene.decals[piece.decal].cracks;
        added.decal = piece.decal + 1;
    }
}

void addStrokes(std::vector<CaromPiece>& list, const Scene& scene)
{
    for (const Stroke& stroke : scene.strokes) {
        CaromPiece& added =
            list.emplace_back(pieceAt((stroke.from + stroke.to) / 2.0, stroke.tag, scene));
        added.shape = CAROM_SHAPE_LINE + int32_t(stroke.style);
        added.color = stroke.color;
        added.z = float(stroke.lift * scene.depth);
        added.width = added.height = float(2 * stroke.radius);
        added.pixels = float(stroke.pixels);
        if (stroke.style == Stroke::Style::Line) {
            added.width = float(distance(stroke.from, stroke.to));
            added.angle = angleOf(stroke.to - stroke.from);
        }
    }
}

void draw(CaromGame& own, double share, int32_t flags)
{
    const Game& game = own.session.game();
    Scene& scene = own.scene;
    if (!own.drawnWith) {
        const int drawn = scene.fixturesVersion;
        scene = sceneAhead(game, own.session.pack().textures);
        scene.fixturesVersion = drawn;
    }
    scene.options = {.editing = false,
                     .reducedMotion = (flags & CAROM_DRAW_REDUCED_MOTION) != 0,
                     .plain = (flags & CAROM_DRAW_PLAIN) != 0};

    scene.actors.clear();
    scene.strokes.clear();
    const int version = scene.fixturesVersion;
    const bool atRest = game.outcome() != Outcome::Running || std::isnan(share);
    own.session.show().draw(scene, game, atRest ? 1 : std::clamp(share, 0.0, 1.0),
                            std::exchange(own.drawnWith, flags) != flags);

    std::vector<CaromPiece>& list = own.pieces.items;
    if (scene.fixturesVersion != version) {
        list.clear();
        addPieces(list, scene.fixtures, scene);
        own.stillPieces = list.size();
    }
    list.resize(own.stillPieces);
    addPieces(list, scene.actors, scene);
    if (!scene.options.plain)
        addStrokes(list, scene);
}

CaromView viewOf(const CaromGame& own)
{
    const Scene& scene = own.scene;
    const Scenery& scenery = scene.scenery;
    const glm::vec4 bounds(scene.bounds.low, scene.bounds.high);
    const glm::vec4 board(scene.board.low, scene.board.high);
    const TowerProjection tower = scene.projection.value_or(TowerProjection{});
    const glm::vec3 lamp(lampOver(scene));
    return {bounds.x,
            bounds.y,
            bounds.z,
            bounds.w,
            board.x,
            board.y,
            board.z,
            board.w,
            float(scene.depth),
            float(tower.radius),
            float(tower.turn),
            float(tower.focus),
            float(tower.reach),
            lamp.x,
            lamp.y,
            lamp.z,
            float(scenery.sky.sunPlace.x),
            float(scenery.sky.sunPlace.y),
            float(Sky::sunReach),
            float(scenery.sheen.bevel),
            float(scenery.sheen.gloss),
            scenery.sky.top,
            scenery.sky.bottom,
            scenery.sky.sun,
            flatGroundOf(scenery),
            scenery.ambient,
            scenery.lamp,
            int32_t(own.stillPieces),
            scene.fixturesVersion};
}

} // namespace

} // namespace carom

using namespace carom;

const CaromPiece* carom_game_draw(CaromGame* game, double share, int32_t flags, int32_t* count,
                                  size_t size)
{
    return withHandle<const CaromPiece*>(game, [&](CaromGame& own) {
        draw(own, share, flags);
        return own.pieces.lend(count, size);
    });
}

int32_t carom_game_view(CaromGame* game, CaromView* view, size_t size)
{
    return withHandle<int32_t>(game, [&](CaromGame& own) {
        if (!own.drawnWith)
            draw(own, 1, 0);
        return give(viewOf(own), view, size);
    });
}
