#include "editor/scene/BreakoutScene.h"

#include <glm/common.hpp>

namespace carom {
namespace {

constexpr QRgb wallColor = 0xff46557f;
constexpr QRgb paddleColor = 0xff8fd8ff;
constexpr QRgb ballColor = 0xfff4f7ff;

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
    // A kind's faces follow one another, from whole to badly cracked.
    std::vector<int> firstFace;
    for (const BrickKind& kind : wall.kinds()) {
        firstFace.push_back(int(scene.faces.size()));
        Face face = brickFace(kind, Tile(firstFace.size()), aspect);
        for (; face.cracks <= (kind.hits > 1 ? Face::mostCracks : 0); ++face.cracks)
            scene.faces.push_back(face);
    }

    for (int index = 0; index < std::ssize(wall.tiles()); ++index) {
        const Tile tile = wall.tiles()[index];
        if (tile == noTile)
            continue;
        const BrickKind& kind = wall.kind(tile);
        const int cracks = (wall.damage()[index] * Face::mostCracks + kind.hits - 1) / kind.hits;
        scene.fixtures.push_back({.box = wall.lattice().brickBox(wall.lattice().cellOf(index)),
                                  .color = brickColor(kind),
                                  .face = firstFace[tile - 1] + cracks});
    }
}

} // namespace

QRgb brickColor(const BrickKind& kind)
{
    return withAlpha(kind.color.rgb, 1);
}

Face brickFace(const BrickKind& kind, Tile tile, double aspect)
{
    return {.mark = tile - 1,
            .finish = kind.indestructible ? Face::Finish::Metal
                      : kind.hits > 1     ? Face::Finish::Armoured
                                          : Face::Finish::Plain,
            .lightInk = qGray(kind.color.rgb) < 80,
            .aspect = aspect};
}

void setFixtures(Scene& scene, const Breakout& game)
{
    const auto& grid = game.settings().grid;
    scene.fixtures.clear();
    scene.faces.clear();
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

void Pose::take(const Breakout& game)
{
    paddle = game.paddle().centre;
    balls.assign(game.balls().begin(), game.balls().end());
}

void addActors(Scene& scene, const Breakout& game, const Pose& before, double share)
{
    if (game.settings().paddle.enabled) {
        Paddle paddle = game.paddle();
        paddle.centre = glm::mix(before.paddle, paddle.centre, share);
        scene.actors.push_back({.box = paddle.box(), .color = paddleColor, .glow = 0.25F});
    }

    const double radius = game.settings().ball.radius;
    const bool sameBalls = before.balls.size() == game.balls().size();
    for (size_t index = 0; index < game.balls().size(); ++index) {
        const Ball& ball = game.balls()[index];
        // A ball that has just been served did not fly there.
        const bool flew = sameBalls && (before.balls[index].held || !ball.held);
        const Vec2 centre =
            flew ? glm::mix(before.balls[index].position, ball.position, share) : ball.position;
        const QRgb color =
            ball.colorOf == noTile ? ballColor : brickColor(game.bricks().kind(ball.colorOf));
        scene.actors.push_back({.shape = Shape::Ball,
                                .box = {centre - radius, centre + radius},
                                .color = color,
                                .glow = 0.55F});
        scene.strokes.push_back(
            spot(Stroke::Style::Glow, centre, withAlpha(color, 0.4), radius * 3.5, 4));
    }
}

} // namespace carom
