#include "editor/scene/BreakoutScene.h"

#include "editor/scene/Looks.h"

#include <glm/common.hpp>

#include <array>

namespace carom {
namespace {

constexpr QRgb wallColor = 0xff46557f;

/// Walls are made of pieces, since the light is worked out at corners only.
void addWall(Scene& scene, const Box& wall, int axis)
{
    const int pieces = std::clamp(int(wall.size()[axis] / wall.size()[1 - axis] / 6), 1, 16);
    for (int piece = 0; piece < pieces; ++piece) {
        Box box = wall;
        box.low[axis] = std::lerp(wall.low[axis], wall.high[axis], double(piece) / pieces);
        box.high[axis] = std::lerp(wall.low[axis], wall.high[axis], double(piece + 1) / pieces);
        scene.fixtures.push_back({.box = box, .color = wallColor, .height = 1.35F});
    }
}

void addWalls(Scene& scene, const Settings& settings)
{
    const Vec2 size{settings.field.width, settings.field.height};
    const double thick = std::max(size.x, size.y) * 0.022;
    addWall(scene, {{-thick, 0}, {0, size.y}}, 1);
    addWall(scene, {{size.x, 0}, {size.x + thick, size.y}}, 1);
    addWall(scene, {{-thick, size.y}, size + thick}, 0);
    if (settings.field.floor == Floor::Wall)
        addWall(scene, {Vec2(-thick), {size.x + thick, 0}}, 0);
    scene.board = {{0, 0}, size};
    scene.bounds = {Vec2(-thick), size + thick};
}

void addBricks(Scene& scene, const BrickWall& wall, double aspect)
{
    std::vector<std::array<std::optional<int>, Face::mostCracks + 1>> faces(wall.kinds().size());
    for (int index = 0; index < std::ssize(wall.tiles()); ++index) {
        const Tile tile = wall.tiles()[index];
        if (tile == noTile || (wall.hidden(index) && !scene.options.editing))
            continue;
        const BrickKind& kind = wall.kind(tile);
        const int cracks = cracksAfter(wall.damage()[index], kind.hits);
        std::optional<int>& known = faces[tile - 1][cracks];
        if (!known) {
            Face face = faceOf(kind, tile, aspect);
            face.texture = scene.textures.picture(kind.texture);
            face.cracks = cracks;
            known = scene.indexOf(face);
        }
        const bool ghost = wall.hidden(index);
        scene.fixtures.push_back({.box = wall.lattice().brickBox(wall.lattice().cellOf(index)),
                                  .color = dimmed(colorOf(kind), ghost ? 0.45 : 1),
                                  .face = *known,
                                  .height = ghost ? 0.3F : 1});
    }
}

} // namespace

void setFixtures(Scene& scene, const Breakout& game)
{
    const auto& grid = game.settings().grid;
    scene.fixtures.clear();
    ++scene.fixturesVersion;
    scene.depth =
        std::max(std::min(grid.brickWidth, grid.brickHeight), 2 * game.settings().ball.radius);
    addWalls(scene, game.settings());
    addBricks(scene, game.bricks(), grid.brickWidth / grid.brickHeight);

    if (const Lattice& lattice = game.bricks().lattice(); lattice.columns() * lattice.rows() > 0) {
        scene.bounds = {glm::min(scene.bounds.low, lattice.bounds().low),
                        glm::max(scene.bounds.high, lattice.bounds().high)};
    }
}

void addPaintedDrops(Scene& scene, const Breakout& game, const CellGrid& drops, Layer editing)
{
    if (editing == Layer::Drops) {
        for (Piece& piece : scene.fixtures)
            piece.color = piece.face < 0 ? piece.color : dimmed(piece.color, 0.4);
    }
    for (int index = 0; index < std::ssize(drops.tiles()); ++index) {
        const Tile tile = drops.tiles()[index];
        if (tile == noTile)
            continue;
        const Box brick = game.bricks().lattice().brickBox(drops.cellAt(index));
        const double side =
            std::min(brick.size().x, brick.size().y) * (editing == Layer::Drops ? 0.9 : 0.72);
        const Vec2 half = Vec2(std::min(side * 1.3, brick.size().x * 0.9), side) / 2.0;
        const PowerUp& powerUp = game.powerUp(tile);
        // On a dark plate, so that it shows on a brick of its own colour.
        scene.fixtures.push_back(
            {.box = {brick.centre() - half - side * 0.09, brick.centre() + half + side * 0.09},
             .color = backdropColor,
             .height = 0.06F,
             .base = 1});
        scene.fixtures.push_back({.box = {brick.centre() - half, brick.centre() + half},
                                  .color = colorOf(powerUp),
                                  .face = scene.indexOf(faceOf(powerUp, half.x / half.y)),
                                  .glow = 0.4F,
                                  .height = 0.16F,
                                  .base = 1});
    }
}

} // namespace carom
