#include "core/scene/helix/HelixPresenter.h"

#include "core/scene/Emitter.h"
#include "core/scene/Looks.h"
#include "core/scene/helix/TowerScene.h"

#include <glm/common.hpp>

namespace carom {
namespace {

constexpr Rgba towerBallColor = 0xfffff3d6;
constexpr Rgba smashingColor = 0xffff8a3c;
constexpr size_t splashesKept = 24;
/// The share of the way to the ball's lowest point that the camera goes in a tick.
constexpr double easing = 0.07;

Rgba ballColorOf(const Helix& game)
{
    return game.smashing() ? smashingColor : towerBallColor;
}

} // namespace

void HelixPresenter::setFixtures(Scene& scene, const Game& game)
{
    const Helix& tower = asHelix(game);
    scene.fixtures.clear();
    ++scene.fixturesVersion;
    frameTower(scene, tower, 0, tower.balls().front().position.x);
    // In Play floors spin, and only the few in sight matter.
    if (scene.options.editing)
        addFloors(scene.fixtures, scene, tower, {0, game.bricks().lattice().rows()});
}

void HelixPresenter::addActors(Scene& scene, const Game& game, double share)
{
    const Helix& tower = asHelix(game);
    if (scene.options.editing) {
        addTowerBall(scene, tower, game.balls().front().position, towerBallColor);
        return;
    }
    const Pose now =
        m_before ? m_now : Pose{tower.turn(), game.balls().front().position.y, tower.lowestY()};
    const Pose before = m_before.value_or(now);
    const double x = tower.tower().xOf(std::lerp(before.turn, now.turn, share));
    frameTower(scene, tower, std::lerp(before.focus, now.focus, share), x);
    addFloors(scene.actors, scene, tower, rowsInSight(scene, tower));

    int layer = 0;
    for (const Splash& splash : m_splashes) {
        const Tile tile = game.bricks().tiles()[game.bricks().lattice().indexOf(splash.cell)];
        if (tile != noTile) {
            scene.actors.push_back(patchOn(
                tower, splash.cell.row, splash.x + tower.floorShift(splash.cell.row), splash.size,
                lighter(colorOf(game.bricks().kind(tile)), 1.35), layer++ % 4));
        }
    }
    addTowerBall(scene, tower, {x, std::lerp(before.y, now.y, share)}, ballColorOf(tower));
}

void HelixPresenter::addDebugOverlay(Scene& scene, const Game& game,
                                     std::span<const Event> bounces) const
{
    const double radius = game.settings().ball.radius;
    std::vector<Piece> platforms;
    addFloors(platforms, scene, asHelix(game), rowsInSight(scene, asHelix(game)));
    for (const Piece& platform : platforms)
        addOutline(scene, platform.box, collisionColor, 0.5);
    scene.strokes.push_back(
        spot(Stroke::Style::Ring, game.balls().front().position, collisionColor, radius));
    addNormals(scene, bounces, radius, 2 * radius);
}

void HelixPresenter::beforeTick(const Game& game)
{
    if (!m_before)
        m_now = {asHelix(game).turn(), game.balls().front().position.y, asHelix(game).lowestY()};
    m_before = m_now;
}

void HelixPresenter::afterTick(const Game& game, Particles& particles)
{
    const Helix& tower = asHelix(game);
    const double radius = game.settings().ball.radius;
    const Vec2 ball = game.balls().front().position;
    // However fast the ball falls, it stays in the picture.
    const double focus = std::min(std::lerp(m_now.focus, tower.lowestY(), easing),
                                  tower.lowestY() + 1.5 * game.settings().helix.floorGap);
    m_now = {tower.turn(), ball.y, focus};

    const Emitter emitter{particles, radius * 1.7};
    emitter.trail(ball, ballColorOf(tower), radius);
    for (const Event& event : game.events()) {
        if (event.type == EventType::Bounce && event.normal == up) {
            emitter.sparks(event.position - up * radius, up, towerBallColor, 9);
            m_splashes.push_back({event.cell, event.position.x - tower.floorShift(event.cell.row),
                                  radius * (1 + 0.15 * double(game.tick() % 4))});
            if (m_splashes.size() > splashesKept)
                m_splashes.pop_front();
        } else if (event.type == EventType::Break) {
            Emitter{particles, emitter.unit * 1.5}.debris(event.position,
                                                          colorOf(game.bricks().kind(event.tile)));
        } else if (event.type == EventType::Pass) {
            emitter.ring(ball, sparkColor, 0.8, 3);
        } else if (event.type == EventType::Lost) {
            emitter.debris(event.position, lossColor);
            // The ball did not fly to where it starts again.
            m_before = {m_now.turn, m_now.y, m_before->focus};
        }
    }
}

std::optional<Cue> HelixPresenter::cueFor(const Event& event, const Game& game) const
{
    switch (event.type) {
    case EventType::Bounce:
        return Cue{game.bricks().kind(event.tile).breakable() ? Sound::BrickHit : Sound::Paddle};
    case EventType::Break: return Cue{Sound::BrickBreak};
    // Each floor of one fall is a whole tone higher.
    case EventType::Pass:
        return Cue{Sound::Drop, std::exp2(std::clamp(asHelix(game).streak() - 1, 0, 8) / 6.0)};
    default: return std::nullopt;
    }
}

} // namespace carom
