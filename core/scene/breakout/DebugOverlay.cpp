#include "core/scene/breakout/DebugOverlay.h"

#include "core/scene/Looks.h"

namespace carom {
namespace {

constexpr Rgba testedColor = 0xffffe040;
/// More outlines than this would only be a green haze.
constexpr size_t mostOutlinedCells = 20'000;

void addCircle(Scene& scene, Vec2 centre, double radius)
{
    scene.strokes.push_back(spot(Stroke::Style::Ring, centre, collisionColor, radius));
}

void addBricks(Scene& scene, const Game& game)
{
    const BrickWall& wall = game.bricks();
    if (wall.allTiles().size() > mostOutlinedCells)
        return;
    for (int index = 0; index < std::ssize(wall.allTiles()); ++index) {
        const int group = wall.groupOf(index);
        if (wall.allTiles()[index] == noTile || (group >= 0 && !game.groups().shown(group)))
            continue;
        const Placement cell = game.placementOfCell(index, game.time());
        const BrickOutline brick{game.boxInCell(index), wall.kindAt(index).shape};
        if (brick.shape == BrickShape::Box) {
            addOutline(scene, cell, brick.box, collisionColor, 0.5);
        } else if (brick.shape == BrickShape::Round) {
            addCircle(scene, cell.centre, brick.radius());
        } else {
            const auto [a, b, c] = brick.corners();
            addLines(scene, {cell.toField(a), cell.toField(b), cell.toField(c), cell.toField(a)},
                     collisionColor, 0.5);
        }
    }
}

void addObjects(Scene& scene, const Breakout& game)
{
    for (int index = 0; index < std::ssize(game.objects()); ++index) {
        const FieldObject& object = game.objectInfo(index);
        const Vec2 centre = game.objects()[index].position;
        if (object.type == ObjectType::Barrier)
            addLines(scene, {centre - object.halfSpan(), centre + object.halfSpan()},
                     collisionColor);
        else if (game.objects()[index].present)
            addCircle(scene, centre, object.radius);
        if (object.type == ObjectType::Zone)
            addLines(scene, {centre, centre + Vec2(object.radius, 0)}, collisionColor);
    }
}

} // namespace

void addDebugOverlay(Scene& scene, const Breakout& game, std::span<const Event> bounces)
{
    addOutline(scene, scene.board, collisionColor);
    addBricks(scene, game);
    addObjects(scene, game);
    if (const Paddle& paddle = game.paddle(); game.settings().paddle.enabled) {
        const Vec2 across = rightOf(paddle.normal) * paddle.size.x / 2.0;
        const Vec2 top = paddle.centre + paddle.normal * paddle.size.y / 2.0;
        const Vec2 bottom = 2.0 * paddle.centre - top;
        addLines(scene,
                 {top - across, top + across, bottom + across, bottom - across, top - across},
                 collisionColor);
    }
    for (const FallingDrop& drop : game.drops())
        addOutline(scene, {drop.position - drop.size / 2.0, drop.position + drop.size / 2.0},
                   collisionColor);

    const double radius = game.settings().ball.radius;
    const Lattice& lattice = game.bricks().lattice();
    for (const Ball& ball : game.balls()) {
        addCircle(scene, ball.position, radius);
        lattice.visitAlong({ball.position, ball.velocity * tickSeconds, radius}, 1, [&](Cell cell) {
            addOutline(scene, lattice.cellBox(cell), testedColor, 1.2);
        });
    }
    addNormals(scene, bounces, radius, 1.6 * unitOf(game.settings()));
}

} // namespace carom
