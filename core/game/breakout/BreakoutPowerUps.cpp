#include "core/game/breakout/Breakout.h"

#include "core/physics/Trig.h"

#include <bit>

namespace carom {

void Breakout::grant(Tile tile)
{
    if (tile != noTile && tile <= powerUps().size())
        m_granted.push_back(tile);
}

void Breakout::takeGrants()
{
    for (const Tile tile : m_granted)
        take({m_paddle.pointOver(0, 0), tile});
    m_granted.clear();
}

void Breakout::moveDrops(double paddleFrom)
{
    m_drops.fall(m_settings.paddle.enabled ? &m_paddle : nullptr, m_track, paddleFrom,
                 [&](const FallingDrop& drop) { take(drop); });
}

void Breakout::take(const FallingDrop& drop)
{
    constexpr int mostLives = 1'000'000;
    m_events.add({.type = EventType::Catch,
                  .time = tickTime(),
                  .position = drop.position,
                  .powerUp = drop.powerUp});
    const int amount = int(powerUp(drop.powerUp).amount);
    switch (powerUp(drop.powerUp).effect) {
    case Effect::Points: m_score += amount; break;
    case Effect::Life:
        if (m_settings.rules.lives > 0)
            m_lives = std::clamp(m_lives + amount, 1, mostLives);
        break;
    case Effect::ExtraBall:
        for (int added = 0; added < amount && !m_balls.full(); ++added)
            launch(addBall({heldPosition(0)}));
        break;
    case Effect::Split: splitBalls(amount); break;
    default: {
        const double speedBefore = paddleSpeed();
        if (!has(Effect::Missile))
            m_reload = 0;
        m_effects.start(drop.powerUp);
        followEffects(speedBefore);
    }
    }
}

void Breakout::ageEffects(bool endAll, double time)
{
    const double speedBefore = paddleSpeed();
    const size_t countBefore = activeEffects().size();
    m_effects.age(endAll, [&](Tile tile) {
        m_events.add({.type = EventType::Expire,
                      .time = time,
                      .position = m_paddle.centre,
                      .powerUp = tile});
    });
    if (activeEffects().size() != countBefore)
        followEffects(speedBefore);
}

void Breakout::followEffects(double speedBefore)
{
    // By what the speed off the paddle did, so that a ball which the top speed held back does not
    // end up slower than it was.
    const double change = speedBefore > 0 ? paddleSpeed() / speedBefore : 1;
    for (Ball& ball : m_balls)
        ball.velocity = limited(ball.velocity * change, m_settings.ball.maxSpeed);
    m_resizing = true;
}

/// There is room for it.
Ball& Breakout::addBall(Ball ball)
{
    static_assert(maxBalls <= 64);
    uint64_t taken = 0;
    for (const Ball& other : m_balls)
        taken |= uint64_t{1} << other.id;
    ball.id = std::countr_one(taken);
    return m_balls.emplace_back(ball);
}

void Breakout::splitBalls(int into)
{
    const double spread = std::min(25.0, 360.0 / into);
    const size_t count = m_balls.size();
    // Turn by turn, so that all balls get their share when the room runs out.
    for (int copy = 1; copy < into; ++copy) {
        const int places = copy % 2 == 1 ? (copy + 1) / 2 : -copy / 2;
        for (size_t index = 0; index < count && !m_balls.full(); ++index) {
            if (m_balls[index].held)
                continue;
            Ball& ball = addBall(m_balls[index]);
            ball.velocity = turned(ball.velocity, spread * places);
            report(EventType::Launch, ball, tickTime());
        }
    }
}

void Breakout::fireMissile()
{
    if (m_reload < 1e-9) {
        m_reload += 1;
        const Missile missile{m_paddle.pointOver(0, 0),
                              m_paddle.normal * (1.25 * m_settings.field.height)};
        if (!m_missiles.full()) {
            m_missiles.push_back(missile);
            m_events.add({EventType::Fire, tickTime(), 0, missile.position, missile.velocity});
        }
    }
    m_reload -= m_effects.missilesPerSecond() * tickSeconds;
}

void Breakout::moveMissiles()
{
    for (auto missile = m_missiles.begin(); missile != m_missiles.end() && running();)
        missile = moveMissile(*missile) ? missile + 1 : m_missiles.erase(missile);
}

/// Returns false if it hit something.
bool Breakout::moveMissile(Missile& missile)
{
    const Vec2 move = missile.velocity * tickSeconds;
    const auto contact = firstContact({missile.position, move, missileRadius()}, false);
    missile.position += move * (contact ? contact->impact.fraction : 1);
    if (!contact)
        return true;

    const double time = tickTime() + tickSeconds * contact->impact.fraction;
    report({EventType::MissileHit,
            time,
            0,
            missile.position,
            missile.velocity,
            {},
            contact->impact.normal},
           *contact);
    if (contact->surface == Surface::Bricks)
        damageBrick(contact->index, time);
    else if (contact->surface == Surface::Objects)
        damageObject(contact->index, time);
    return false;
}

} // namespace carom
