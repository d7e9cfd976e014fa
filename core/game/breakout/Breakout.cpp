#include "core/game/breakout/Breakout.h"

#include "core/game/breakout/BallMotion.h"
#include "core/game/breakout/FloaterMotion.h"
#include "core/game/breakout/Stalls.h"

namespace carom {
namespace {

std::vector<int> watchedZones(const Level& level)
{
    std::vector<int> zones;
    for (const Trigger& trigger : level.triggers) {
        const int index = trigger.when.event == TriggerEvent::Enter
                              ? level.objectWithId(trigger.when.target.object)
                              : -1;
        if (index >= 0 && level.objects[index].type == ObjectType::Zone &&
            std::ranges::count(zones, index) == 0)
            zones.push_back(index);
    }
    return zones;
}

} // namespace

Breakout::Breakout(const Pack& pack, const Level& level, uint64_t seed)
    : Game(pack, level, {pack.settingsOf(level), level.layout.columns(), level.layout.rows()},
           pack.powerUps.empty() ? 1 : maxBalls, seed),
      m_track(pack.paddlePathOf(level), m_settings.paddle.y),
      m_paddle{.size = {m_settings.paddle.width, m_settings.paddle.height}},
      m_objects(level.objects, fieldSize(), watchedZones(level)),
      m_drops(pack, level, fieldSize(), seed), m_effects(pack.powerUps), m_damage(m_bricks),
      m_gun(pack.powerUps.empty() ? 0 : maxMissiles)
{
    m_paddle.placeOn(m_track, m_settings.field.width / 2);
    m_paddle.measureRoom(m_track, m_settings.field.width);
    m_ballRules.serve(*this);
}

void Breakout::play(const Input& input, uint64_t clear)
{
    m_events.clear();
    if (!running())
        return;

    // Each mechanic costs a level that does not use it no more than its test here.
    if (m_effectRules.hasGrants() && !m_awaitsBlasts)
        m_effectRules.takeGrants(*this);
    if (!running())
        return;
    if (m_awaitsBlasts) {
        awaitBlasts();
        return;
    }
    const double paddleFrom = m_paddle.centre.x;
    if (m_settings.paddle.enabled)
        m_drive.steer(*this, input);
    if (!m_objects.empty())
        FloaterMotion::moveAll(*this);
    if (has(Effect::Missile))
        m_gun.fire(*this);
    if (!missiles().empty())
        m_gun.moveAll(*this);
    BallMotion::moveAll(*this, input.launch, clear);
    if (m_settings.ball.acceleration != 0)
        m_ballRules.accelerate(*this);

    ++m_tick;
    if (m_damage.hasLitFuses() && running())
        m_damage.burnFuses(*this);
    if (running()) {
        if (m_bricks.healing())
            Damage::healBricks(*this);
        if (!activeEffects().empty())
            m_effectRules.age(*this);
        if (!drops().empty())
            m_effectRules.moveDrops(*this, paddleFrom);
        if (m_drive.resizing())
            m_drive.resize(*this);
        runTriggers();
    }
    if (events().size() > 1)
        m_events.sortByTime();
}

void Breakout::placeBall(const BallStart& start)
{
    const double radius = m_settings.ball.radius;
    Ball ball{start.position, limited(start.velocity, m_settings.ball.maxSpeed)};
    ball.position.x = betweenWalls(ball.position.x, 2 * radius, m_settings);
    if (m_settings.field.floor == Floor::Wall)
        ball.position.y = std::max(ball.position.y, radius);
    ball.position.y = std::min(ball.position.y, m_settings.field.height - radius);
    Stalls::noteProgress(*this, ball);
    m_coasting.forget();
    m_awaitsBlasts = false;
    m_balls.assign(1, ball);
}

void Breakout::skipAhead(int ticks)
{
    if (ticks > 0)
        m_objects.travel(ticks);
    m_tick += ticks;
    m_coasting.forget();
}

const Ball* Breakout::findBall(int id) const
{
    const auto ball = std::ranges::find(m_balls, id, &Ball::id);
    return ball == m_balls.end() ? nullptr : &*ball;
}

void Breakout::retune(const Pack& pack, const Level& level)
{
    const Settings before = m_settings;
    takeLiveSettings(pack, level);
    m_bricks.retune(pack.bricks);
    followSettings(before);
}

void Breakout::followSettings(const Settings& before)
{
    const double speedBefore = before.ball.speed;
    m_coasting.forget();
    const double change =
        speedBefore > 0 && m_settings.ball.speed > 0 ? m_settings.ball.speed / speedBefore : 1;
    for (Ball& ball : m_balls)
        ball.velocity = limited(ball.velocity * change, m_settings.ball.maxSpeed);
}

void Breakout::grant(Tile tile)
{
    m_coasting.forget();
    if (isPowerUp(tile))
        m_effectRules.grant(tile);
}

void Breakout::apply(Tile tile)
{
    m_coasting.forget();
    if (isPowerUp(tile) && running())
        m_effectRules.apply(*this, tile, m_paddle.pointOver(0, 0));
}

uint64_t Breakout::hash() const
{
    StateHash hash;
    hash.add(m_tick, m_score, m_lives, outcome(), m_paddle.centre, Random(m_random).bits());
    // What a game does not use adds nothing, so that its hash stays the same as Carom grows.
    for (const Ball& ball : m_balls) {
        hash.add(ball.position, ball.velocity, ball.held);
        if (ball.release != Vec2(0))
            hash.add(ball.offset, ball.release);
        if (ball.zone >= 0)
            hash.add(ball.zone);
        if (ball.slipping)
            hash.add(ball.slipping);
        if (ball.portal >= 0)
            hash.add(ball.portal);
        if (ball.slipsThrough.any())
            hash.add(uint32_t(ball.slipsThrough.count()));
    }
    m_bricks.addTo(hash);
    m_objects.addTo(hash);
    m_groups.addTo(hash);
    m_triggers.addTo(hash);
    m_drops.addTo(hash, powerUps());
    m_effects.addTo(hash);
    for (const Missile& missile : missiles())
        hash.add(missile.position, missile.velocity);
    if (!activeEffects().empty())
        hash.add(m_paddle.size, m_gun.reload());
    m_damage.addTo(hash);
    m_drive.addTo(hash, has(Effect::Ghost));
    return hash.value();
}

void Breakout::awaitBlasts()
{
    ++m_tick;
    m_damage.burnFuses(*this);
    if (running() && !m_damage.hasLitFuses()) {
        m_awaitsBlasts = false;
        loseLife();
    }
}

void Breakout::loseLife()
{
    if (m_lives == 1 && rulesVersion() >= 2 && neededFloatersLeft() == 0 &&
        m_damage.fusesMayClear(m_bricks)) {
        m_awaitsBlasts = true;
        for (Ball& ball : m_balls)
            ball.velocity = {};
        m_drops.clearFalling();
        m_gun.clear();
        return;
    }
    const double time = m_events.noEarlierThanAll(tickTime());
    if (!spendLife(time))
        return;
    m_effectRules.endAll(*this, time);
    m_drops.clearFalling();
    m_gun.clear();
    m_ballRules.serve(*this);
}

} // namespace carom
