#include "core/scene/helix/HelixPresenter.h"

#include "core/scene/Emitter.h"
#include "core/scene/Looks.h"
#include "core/scene/helix/TowerScene.h"

#include <glm/common.hpp>
#include <numbers>

namespace carom {
namespace {

constexpr Rgba smashingColor = 0xffff8a3c;
constexpr size_t splashesKept = 4;
constexpr double shatterSeconds = 0.6;
constexpr double squashSeconds = 0.3;
/// The share of the way to the ball's lowest point that the camera goes in a tick.
constexpr double easing = 0.07;

Rgba ballColorOf(const Helix& game)
{
    return game.smashing() ? smashingColor : sceneryOfTower(game).towerBall;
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
        addTowerBall(scene, tower, game.balls().front().position, scene.scenery.towerBall);
        return;
    }
    const Pose now =
        m_before ? m_now : Pose{tower.turn(), game.balls().front().position.y, tower.lowestY()};
    const Pose before = m_before.value_or(now);
    const double x = tower.tower().xOf(std::lerp(before.turn, now.turn, share));
    frameTower(scene, tower, std::lerp(before.focus, now.focus, share), x);
    addFloorsInPlay(scene, tower, share);
    addTowerBall(scene, tower, {x, std::lerp(before.y, now.y, share)}, ballColorOf(tower),
                 scene.options.reducedMotion || scene.options.plain ? 0 : squashOf(tower));
}

void HelixPresenter::addAllDecals(Scene& scene, const Game& game) const
{
    platformsOf(scene, asHelix(game)).addAllDecals();
    scene.decalFor(TexturedPart::Ball, Vec2(1), BrickShape::Round);
}

void HelixPresenter::addFloorsInPlay(Scene& scene, const Helix& tower, double share) const
{
    auto [first, end] = rowsInSight(scene, tower);
    for (; !scene.options.reducedMotion && first < std::min(end, int(m_leftAt.size())); ++first) {
        const double seconds = (double(tower.tick() - m_leftAt[first]) + share) * tickSeconds;
        // The clock stops with the game, and shards must not hang in the air.
        if (seconds < shatterSeconds && tower.outcome() == Outcome::Running)
            addShards(scene, tower, first, seconds / shatterSeconds);
    }
    addFloors(scene.actors, scene, tower, {first, end});
    addSplashes(scene, tower, first);
}

void HelixPresenter::addSplashes(Scene& scene, const Helix& tower, int firstRow) const
{
    for (const auto& [cell, x, tick] : m_splashes) {
        if (cell.row >= firstRow &&
            tower.bricks().tiles()[tower.bricks().lattice().indexOf(cell)] != noTile)
            addSplash(scene, tower, cell.row, x + tower.floorShift(cell.row), int(tick % 64));
    }
}

/// Flat at the bounce, then a little long, then round.
double HelixPresenter::squashOf(const Helix& tower) const
{
    if (m_splashes.empty() || tower.outcome() != Outcome::Running)
        return 0;
    const double spent =
        std::min(double(tower.tick() - m_splashes.back().tick) * tickSeconds / squashSeconds, 1.0);
    return 0.42 * (1 - spent) * std::cos(spent * 1.5 * std::numbers::pi);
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
    // Those that were left before this presenter's time are long gone.
    m_leftAt.resize(floorsLeftBehind(asHelix(game)), -ticksPerSecond);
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

    m_leftAt.resize(floorsLeftBehind(tower), game.tick());

    const Emitter emitter{particles, radius * 1.7};
    if (game.outcome() == Outcome::Won)
        emitter.confetti(ball);
    emitter.trail(ball, ballColorOf(tower), radius);
    for (const Event& event : game.events()) {
        if (event.type == EventType::Bounce && event.normal == up) {
            emitter.sparks(event.position - up * radius, up, ballColorOf(tower), 9);
            m_splashes.push_back(
                {event.cell, event.position.x - tower.floorShift(event.cell.row), game.tick()});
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
