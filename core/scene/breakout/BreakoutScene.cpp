#include "core/scene/breakout/BreakoutScene.h"

#include "core/scene/BrickPieces.h"
#include "core/scene/Looks.h"

#include <glm/common.hpp>

namespace carom {
namespace {

constexpr Rgba plainBallColor = 0xfff4f7ff;
constexpr Rgba piercingColor = 0xffffa53c;
constexpr Rgba explosiveColor = 0xffff4d3d;
constexpr Rgba weakColor = 0xff78809a;
constexpr Rgba chaoticColor = 0xffe57bff;
constexpr Rgba wallColor = 0xff46557f;

bool isEnclosed(const BrickWall& wall, int index)
{
    const auto stands = [&](int cell) {
        return wall.tiles()[cell] != noTile && !wall.hidden(cell) &&
               wall.kindAt(cell).shape == BrickShape::Box;
    };
    const int columns = wall.lattice().columns();
    const auto [column, row] = wall.lattice().cellOf(index);
    return column > 0 && column < columns - 1 && row > 0 && row < wall.lattice().rows() - 1 &&
           std::ranges::all_of(
               std::array{index, index - 1, index + 1, index - columns, index + columns}, stands);
}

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

} // namespace

Rgba colorOf(const Ball& ball, const Breakout& game)
{
    for (const auto& [effect, color] : {std::pair{Effect::Pierce, piercingColor},
                                        {Effect::ExplosiveBall, explosiveColor},
                                        {Effect::WeakBall, weakColor},
                                        {Effect::Chaos, chaoticColor}}) {
        if (game.has(effect))
            return color;
    }
    return ball.colorOf == noTile ? plainBallColor : colorOf(game.bricks().kind(ball.colorOf));
}

void setFixtures(Scene& scene, const Breakout& game)
{
    const auto& grid = game.settings().grid;
    scene.fixtures.clear();
    ++scene.fixturesVersion;
    scene.projection.reset();
    scene.leastFlatHeight = 0;
    scene.depth =
        std::max(std::min(grid.brickWidth, grid.brickHeight), 2 * game.settings().ball.radius);
    addWalls(scene, game.settings());
    const bool dark = game.has(Effect::Darkness);
    for (Piece& wall : scene.fixtures)
        wall.color = dark ? dimmed(wall.color, 0.2) : wall.color;
    scene.lattice.reset();
    BrickPieces bricks(scene, game.bricks(), grid.brickWidth / grid.brickHeight);
    for (int index = 0; !dark && index < std::ssize(game.bricks().tiles()); ++index) {
        if (auto brick = bricks.at(index)) {
            brick->enclosed = isEnclosed(game.bricks(), index);
            if (brick->enclosed && !scene.lattice)
                scene.lattice = game.bricks().lattice();
            scene.fixtures.push_back(*brick);
        }
    }

    if (const Lattice& lattice = game.bricks().lattice(); lattice.columns() * lattice.rows() > 0) {
        scene.bounds = {glm::min(scene.bounds.low, lattice.bounds().low),
                        glm::max(scene.bounds.high, lattice.bounds().high)};
    }
}

} // namespace carom
