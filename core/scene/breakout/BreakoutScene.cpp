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

/// A rail with a line of light along its top.
void addWall(Scene& scene, const Box& wall, double thick, int number)
{
    constexpr float height = 1.2F;
    const Tag tag{.role = Role::Wall, .number = number};
    scene.fixtures.push_back(
        {.box = wall, .color = scene.scenery.frame, .height = height, .tag = tag});
    scene.fixtures.push_back({.box = wall.grown(-0.4 * thick),
                              .color = scene.scenery.trim,
                              .glow = 1,
                              .height = 0.04F,
                              .base = height});
}

void addFrame(Scene& scene, const Settings& settings)
{
    const Vec2 size{settings.field.width, settings.field.height};
    const double thick = std::max(size.x, size.y) * 0.022;
    if (settings.field.floor == Floor::Wall) {
        addWall(scene, {Vec2(-thick), {size.x + thick, 0}}, thick, 3);
    } else {
        // The board's own edge, under the ball's way out.
        scene.fixtures.push_back({.box = {{0, -0.25 * thick}, {size.x, 0}},
                                  .color = dimmed(scene.scenery.frame, 0.45),
                                  .height = 0.7F,
                                  .base = -0.7F});
    }
    addWall(scene, {{-thick, -thick}, {0, size.y + thick}}, thick, 0);
    addWall(scene, {{size.x, -thick}, size + thick}, thick, 1);
    addWall(scene, {{-thick, size.y}, size + thick}, thick, 2);
    for (const double x : {-thick / 2, size.x + thick / 2}) {
        for (const double y : {-thick / 2, size.y + thick / 2}) {
            const Box post{{x, y}, {x, y}};
            scene.fixtures.push_back({.box = post.grown(0.7 * thick),
                                      .color = scene.scenery.frame,
                                      .height = 1.45F,
                                      .outline = BrickShape::Round});
            scene.fixtures.push_back({.box = post.grown(0.36 * thick),
                                      .color = scene.scenery.trim,
                                      .glow = 1,
                                      .height = 0.1F,
                                      .base = 1.45F,
                                      .outline = BrickShape::Round});
        }
    }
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

Status statusOf(const Breakout& game)
{
    constexpr double crossingSeconds = 0.9;
    const double width = game.settings().field.width;
    Status status{.steering = game.paddle().centre.x,
                  .keyStride = width / crossingSeconds * tickSeconds,
                  .longestLead = width,
                  .serving = std::ranges::all_of(game.balls(), &Ball::held) &&
                             game.activeEffects().empty()};
    for (const ActiveEffect& effect : game.activeEffects())
        status.effects.push_back({effect.powerUp, effect.secondsLeft});
    return status;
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
    scene.scenery = sceneryOf(game.settings(), FieldTheme::Midnight);
    addFrame(scene, game.settings());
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
