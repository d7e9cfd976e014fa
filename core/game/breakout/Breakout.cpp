#include "core/game/breakout/Breakout.h"

#include "core/physics/Trig.h"

namespace carom {

Breakout::Breakout(const Pack& pack, const Level& level, uint64_t seed)
    : m_settings(pack.settingsOf(level)), m_bricks(pack, level, m_settings),
      m_paddle{{m_settings.field.width / 2, m_settings.paddle.y},
               {m_settings.paddle.width, m_settings.paddle.height}},
      m_random(seed), m_lives(m_settings.rules.lives)
{
    serve();
}

void Breakout::step(const Input& input)
{
    m_events.clear();
    if (m_outcome != Outcome::Running)
        return;

    if (m_settings.paddle.enabled)
        movePaddle(m_paddle.wantedMove(input.target, m_settings));
    for (Ball& ball : m_balls) {
        if (ball.held) {
            ball.position = servingPosition();
            if (!input.launch)
                continue;
            launch(ball);
        }
        nudgeIfStalled(ball);
        moveBall(ball);
    }
    accelerateBalls();
    ++m_tick;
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

void Breakout::retune(const Pack& pack, const Level& level)
{
    const double speedBefore = m_settings.ball.speed;
    for (const Setting& row : settingsTable()) {
        if (row.live)
            row.set(m_settings, pack.value(level, row));
    }
    m_bricks.retune(pack.bricks);
    const double change =
        speedBefore > 0 && m_settings.ball.speed > 0 ? m_settings.ball.speed / speedBefore : 1;
    for (Ball& ball : m_balls)
        ball.velocity = limited(ball.velocity * change, m_settings.ball.maxSpeed);
    ++m_retunings;
}

uint64_t Breakout::hash() const
{
    StateHash hash;
    hash.add(m_tick, m_score, m_lives, m_outcome, m_paddle.centre, Random(m_random).bits());
    for (const Ball& ball : m_balls)
        hash.add(ball.position, ball.velocity, ball.held);
    m_bricks.addTo(hash);
    return hash.value();
}

void Breakout::serve()
{
    m_balls.assign(1, Ball{.position = servingPosition(), .held = true});
    m_gainedSpeed = 0;
}

void Breakout::launch(Ball& ball)
{
    const double angle = m_random.between(m_settings.ball.launch.min, m_settings.ball.launch.max);
    ball.velocity = turned(up, angle * m_random.sign()) * paddleSpeed();
    ball.held = false;
    noteProgress(ball);
    report(EventType::Launch, ball, tickTime());
}

void Breakout::accelerateBalls()
{
    const double gain = m_settings.ball.acceleration * tickSeconds;
    if (gain == 0 || m_balls.front().held)
        return;
    m_gainedSpeed += gain;
    for (Ball& ball : m_balls) {
        ball.velocity = limited(ball.velocity + directionOf(ball.velocity, {}) * gain,
                                m_settings.ball.maxSpeed);
    }
}

void Breakout::nudgeIfStalled(Ball& ball)
{
    const double patience = m_settings.rules.stallSeconds * ticksPerSecond;
    if (patience == 0 || double(m_tick - ball.stalledSince) < patience)
        return;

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

void Breakout::hitBrick(Ball& ball, int index, double time)
{
    const Tile tile = m_bricks.tiles()[index];
    const BrickKind& kind = m_bricks.kind(tile);
    if (m_settings.ball.takesBrickColor)
        ball.colorOf = tile;
    if (!kind.breakable())
        return;
    noteProgress(ball);
    if (!m_bricks.hit(index))
        return;

    const Cell cell = m_bricks.lattice().cellOf(index);
    m_score += kind.score;
    m_events.push_back({.type = EventType::Break,
                        .time = time,
                        .position = m_bricks.lattice().brickBox(cell).centre(),
                        .cell = cell,
                        .tile = tile});
    if (m_bricks.breakableLeft() == 0)
        end(Outcome::Won, time);
}

void Breakout::loseBall(Ball& ball, double time)
{
    report(EventType::Lost, ball, time);
    if (m_settings.rules.lives > 0 && --m_lives == 0)
        end(Outcome::Lost, time);
    else
        serve();
}

void Breakout::end(Outcome outcome, double time)
{
    m_outcome = outcome;
    m_endTime = time;
}

void Breakout::noteProgress(Ball& ball) const
{
    ball.stalledSince = m_tick;
    ball.nudges = 0;
}

double Breakout::paddleSpeed() const
{
    return std::min(m_settings.ball.speed + m_gainedSpeed, m_settings.ball.maxSpeed);
}

Vec2 Breakout::servingPosition() const
{
    const double radius = m_settings.ball.radius;
    return {betweenWalls(m_paddle.centre.x, 2 * radius, m_settings),
            std::min(m_paddle.box().high.y + radius, m_settings.field.height - radius)};
}

Event& Breakout::report(EventType type, const Ball& ball, double time)
{
    return m_events.emplace_back(
        Event{type, time, int(&ball - m_balls.data()), ball.position, ball.velocity});
}

} // namespace carom
