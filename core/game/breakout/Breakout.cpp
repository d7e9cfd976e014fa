#include "core/game/breakout/Breakout.h"

#include "core/base/Trig.h"

namespace carom {

Breakout::Breakout(const Pack& pack, const Level& level, uint64_t seed)
    : Game(pack, level, {pack.settingsOf(level), level.layout.columns(), level.layout.rows()},
           pack.powerUps.empty() ? 1 : maxBalls, seed),
      m_track(pack.paddlePathOf(level), m_settings.paddle.y),
      m_paddle{.size = {m_settings.paddle.width, m_settings.paddle.height}},
      m_objects(level.objects, fieldSize()), m_drops(pack, level, fieldSize(), seed),
      m_effects(pack.powerUps), m_missiles(pack.powerUps.empty() ? 0 : maxMissiles),
      m_broken(m_bricks.reactive() ? m_bricks.tiles().size() : 1)
{
    if (m_bricks.reactive() &&
        std::ranges::any_of(pack.bricks, [](const BrickKind& kind) { return kind.blastDelay > 0; }))
        m_fuses = BoundedList<Fuse>(m_bricks.tiles().size());
    m_paddle.placeOn(m_track, m_settings.field.width / 2);
    m_paddle.measureRoom(m_track, m_settings.field.width);
    serve();
}

void Breakout::step(const Input& input)
{
    m_events.clear();
    if (!running())
        return;

    // Each mechanic costs a level that does not use it no more than its test here.
    if (!m_granted.empty())
        takeGrants();
    if (!running())
        return;
    const double paddleFrom = m_paddle.centre.x;
    if (m_settings.paddle.enabled) {
        // Mostly nothing can be in its way, and it just goes where it is told.
        const bool unhindered = input.target && m_track.flat() && activeEffects().empty() &&
                                !m_vanished && m_balls.size() == 1 &&
                                m_balls.begin()->position.y > m_paddle.centre.y + m_paddle.size.y +
                                                                  m_settings.ball.radius +
                                                                  deepOverlap;
        if (unhindered) {
            const double move = m_paddle.wantedMove(input.target, m_settings);
            m_paddle.centre.x += move;
            m_paddle.velocity = move * ticksPerSecond;
        } else {
            steerPaddle(input);
        }
    }
    if (!m_objects.empty())
        moveObjects();
    if (has(Effect::Missile))
        fireMissile();
    if (!m_missiles.empty())
        moveMissiles();
    moveBalls(input.launch);
    if (m_settings.ball.acceleration != 0)
        accelerateBalls();

    ++m_tick;
    if (!m_fuses.empty() && running())
        burnFuses();
    if (running()) {
        if (m_bricks.healing())
            healBricks();
        if (!activeEffects().empty())
            ageEffects();
        if (!drops().empty())
            moveDrops(paddleFrom);
        if (m_resizing)
            resizePaddle();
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
    noteProgress(ball);
    m_balls.assign(1, ball);
}

const Ball* Breakout::findBall(int id) const
{
    const auto ball = std::ranges::find(m_balls, id, &Ball::id);
    return ball == m_balls.end() ? nullptr : &*ball;
}

void Breakout::retune(const Pack& pack, const Level& level)
{
    const double speedBefore = m_settings.ball.speed;
    takeLiveSettings(pack, level);
    m_bricks.retune(pack.bricks);
    const double change =
        speedBefore > 0 && m_settings.ball.speed > 0 ? m_settings.ball.speed / speedBefore : 1;
    for (Ball& ball : m_balls)
        ball.velocity = limited(ball.velocity * change, m_settings.ball.maxSpeed);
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
    }
    m_bricks.addTo(hash);
    m_objects.addTo(hash);
    m_drops.addTo(hash, powerUps());
    m_effects.addTo(hash);
    for (const Missile& missile : m_missiles)
        hash.add(missile.position, missile.velocity);
    if (!activeEffects().empty())
        hash.add(m_paddle.size, m_reload);
    for (const Fuse& fuse : m_fuses)
        hash.add(fuse.brick.index, fuse.endsAt);
    if (m_extraWidth != 0)
        hash.add(m_extraWidth);
    if (has(Effect::Ghost) || m_vanished)
        hash.add(m_restTicks, m_vanished);
    return hash.value();
}

void Breakout::serve()
{
    m_balls.assign(1, Ball{.position = heldPosition(0), .held = true});
    m_gainedSpeed = 0;
}

void Breakout::launch(Ball& ball)
{
    if (ball.release == Vec2(0)) {
        const auto [min, max] = m_settings.ball.launch;
        const double angle = m_random.between(min, max);
        ball.velocity = turned(m_paddle.normal, angle * m_random.sign()) * paddleSpeed();
    } else {
        ball.velocity = Frame{m_paddle.normal}.toField(ball.release) * paddleSpeed();
        ball.release = {};
    }
    ball.held = false;
    noteProgress(ball);
    report(EventType::Launch, ball, tickTime());
}

void Breakout::accelerateBalls()
{
    if (has(Effect::TopSpeed) || has(Effect::BaseSpeed) ||
        std::ranges::all_of(m_balls, &Ball::held))
        return;
    m_gainedSpeed += m_settings.ball.acceleration * tickSeconds;
    const double gain = m_settings.ball.acceleration * tickSeconds * m_effects.speedFactor();
    for (Ball& ball : m_balls) {
        ball.velocity = limited(ball.velocity + directionOf(ball.velocity, {}) * gain,
                                m_settings.ball.maxSpeed);
    }
}

void Breakout::nudge(Ball& ball)
{
    // The first nudge heads for the paddle. If that did not help, the ball is in a pocket: later
    // ones go any way, and over a void they also give a slow ball the speed to climb out.
    const bool first = ball.nudges == 0;
    double speed = length(ball.velocity);
    if (speed == 0 || (!first && m_settings.field.floor == Floor::Void))
        speed = std::max(speed, paddleSpeed());
    const Vec2 heading = first ? -up : up * m_random.sign();
    const double angle = m_random.between(15, first ? 50 : 75);
    ball.velocity = turned(heading, angle * m_random.sign()) * speed;
    ball.stalledSince = m_tick;
    ++ball.nudges;
    report(EventType::Nudge, ball, tickTime());
}

void Breakout::loseLife()
{
    const double time = m_events.noEarlierThanAll(tickTime());
    if (!spendLife(time))
        return;
    endAllEffects(time);
    m_drops.clearFalling();
    m_missiles.clear();
    serve();
}

void Breakout::noteProgress(Ball& ball) const
{
    ball.stalledSince = m_tick;
    ball.nudges = 0;
}

double Breakout::paddleSpeed() const
{
    const auto& ball = m_settings.ball;
    const double plain = has(Effect::TopSpeed)
                             ? ball.maxSpeed
                             : ball.speed + (has(Effect::BaseSpeed) ? 0 : m_gainedSpeed);
    return std::min(plain * m_effects.speedFactor(), ball.maxSpeed);
}

Vec2 Breakout::heldPosition(double offset) const
{
    const double radius = m_settings.ball.radius;
    const double half = m_paddle.size.x / 2;
    const Vec2 wanted = m_paddle.pointOver(std::clamp(offset, -half, half), radius);
    // A wall pushes it along the paddle's top.
    const double x = betweenWalls(wanted.x, 2 * radius, m_settings);
    const double y = wanted.y - (x - wanted.x) * m_paddle.normal.x / m_paddle.normal.y;
    return {x, std::min(y, m_settings.field.height - radius)};
}

/// Adds to the event what was hit.
void Breakout::report(Event event, const Contact& contact)
{
    event.surface = contact.surface;
    if (contact.surface == Surface::Bricks) {
        event.cell = m_bricks.lattice().cellOf(contact.index);
        event.tile = m_bricks.tiles()[contact.index];
    } else if (contact.surface == Surface::Objects) {
        event.object = contact.index;
    }
    m_events.add(event);
}

} // namespace carom
