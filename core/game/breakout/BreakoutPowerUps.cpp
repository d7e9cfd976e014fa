#include "core/game/breakout/Breakout.h"

#include "core/base/Trig.h"

#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace carom {

template <typename IsOver>
void Breakout::endEffects(IsOver isOver, double time)
{
    const double speedBefore = paddleSpeed();
    const size_t countBefore = activeEffects().size();
    m_effects.end(isOver, [&](Tile tile) {
        m_events.add({.type = EventType::Expire,
                      .time = time,
                      .position = m_paddle.centre,
                      .powerUp = tile});
    });
    if (activeEffects().size() != countBefore)
        followEffects(speedBefore);
}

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
    if (has(Effect::GoodMagnet))
        m_drops.attract(true, m_paddle.centre.x);
    if (has(Effect::BadMagnet))
        m_drops.attract(false, m_paddle.centre.x);
    m_drops.fall(paddleIsSolid() ? &m_paddle : nullptr, m_track, paddleFrom);
    while (const auto drop = m_drops.takeCaught())
        take(*drop);
}

void Breakout::take(const FallingDrop& drop)
{
    constexpr int mostLives = 1'000'000;
    if (!running())
        return;
    m_events.add({.type = EventType::Catch,
                  .time = tickTime(),
                  .position = drop.position,
                  .powerUp = drop.powerUp});
    const PowerUp& taken = powerUp(drop.powerUp);
    const int amount = int(taken.amount);
    switch (taken.effect) {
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
    case Effect::PaddleGrowth: growPaddle(taken.amount, taken.limit); break;
    case Effect::Random: takeAtRandom(drop.position); break;
    case Effect::Joker: playJoker(amount); break;
    case Effect::EndAll:
        endEffects([](const ActiveEffect& effect) { return std::isfinite(effect.secondsLeft); },
                   tickTime());
        break;
    case Effect::AddTime: m_effects.prolong(taken.amount); break;
    case Effect::LoseLife: loseLife(); break;
    case Effect::Win: end(Outcome::Won, tickTime()); break;
    case Effect::Reveal:
        for (int index = 0; index < std::ssize(m_bricks.tiles()); ++index)
            m_bricks.reveal(index);
        break;
    case Effect::Soften: m_bricks.soften(tickTime()); break;
    case Effect::SpreadBombs: spreadBombs(); break;
    default:
        if (taken.stacks && taken.multiplies())
            stack(taken);
        else
            startEffect(drop.powerUp);
    }
}

void Breakout::startEffect(Tile tile)
{
    if (const int group = powerUp(tile).group; group != 0) {
        const auto isRival = [&](const ActiveEffect& effect) {
            return effect.powerUp != tile && powerUp(effect.powerUp).group == group;
        };
        endEffects(isRival, tickTime());
    }
    const double speedBefore = paddleSpeed();
    if (!has(Effect::Missile))
        m_reload = 0;
    if (!has(Effect::Ghost))
        m_restTicks = 0;
    m_effects.start(tile);
    followEffects(speedBefore);
}

void Breakout::takeAtRandom(Vec2 position)
{
    // By key, so that the order of the palette makes no difference.
    std::array<Tile, 256> tiles{};
    size_t count = 0;
    for (size_t tile = 1; tile <= powerUps().size(); ++tile) {
        if (powerUp(Tile(tile)).effect != Effect::Random)
            tiles[count++] = Tile(tile);
    }
    if (count == 0)
        return;
    std::ranges::sort(std::span(tiles).first(count), {},
                      [&](Tile tile) { return powerUp(tile).key; });
    take({position, tiles[m_random.below(int(count))]});
}

void Breakout::playJoker(int times)
{
    while (const auto drop = m_drops.takeOldest()) {
        const PowerUp& falling = powerUp(drop->powerUp);
        if (!drop->helps || falling.effect == Effect::Joker || falling.drop.ignoresJoker)
            continue;
        for (int time = 0; time < times; ++time)
            take(*drop);
    }
}

void Breakout::stack(const PowerUp& factor)
{
    if (factor.effect == Effect::PaddleWidth) {
        growPaddle((m_settings.paddle.width + m_extraWidth) * (factor.amount - 1), factor.limit);
        return;
    }
    // What the top speed holds back is not kept, or the next slowing would not be felt.
    const double before = paddleSpeed();
    const double room = before > 0 ? m_settings.ball.maxSpeed / before : factor.amount;
    m_effects.setStackedSpeed(m_effects.stackedSpeed() * std::min(factor.amount, room));
    followEffects(before);
}

/// A paddle that is beyond the limit already stays as it is.
void Breakout::growPaddle(double amount, double limit)
{
    const double written = m_settings.paddle.width;
    const double now = written + m_extraWidth;
    const bool grows = amount > 0;
    const double utmost = grows ? m_settings.field.width : m_settings.ball.radius;
    const double stop = limit > 0 ? limit : utmost;
    const double width = grows ? std::min(now + amount, std::max(stop, now))
                               : std::max(now + amount, std::min(stop, now));
    m_extraWidth = width - written;
    m_resizing = true;
}

/// What a gold shower lets fall. If the pack has nothing for that, it pays at once.
Tile Breakout::showerDrop()
{
    const double amount = m_effects.amountOf(Effect::Shower);
    const auto nearest = std::ranges::min_element(powerUps(), {}, [&](const PowerUp& entry) {
        return std::tuple(entry.effect != Effect::Points, std::abs(entry.amount - amount),
                          entry.key);
    });
    if (nearest->effect == Effect::Points)
        return Tile(nearest - powerUps().begin() + 1);
    m_score += int(amount);
    return noTile;
}

void Breakout::ageEffects()
{
    endEffects([](ActiveEffect& effect) { return (effect.secondsLeft -= tickSeconds) < 1e-6; },
               tickTime());
}

void Breakout::endAllEffects(double time)
{
    endEffects([](const ActiveEffect&) { return true; }, time);
    m_resizing = m_resizing || m_extraWidth != 0;
    m_extraWidth = 0;
    m_effects.setStackedSpeed(1);
}

void Breakout::followEffects(double speedBefore)
{
    // By what the speed off the paddle did, so that a ball which the top speed held back does not
    // end up slower than it was.
    const double change = speedBefore > 0 ? paddleSpeed() / speedBefore : 1;
    for (Ball& ball : m_balls)
        ball.velocity = limited(ball.velocity * change, m_settings.ball.maxSpeed);
    m_resizing = true;
    if (std::exchange(m_dark, has(Effect::Darkness)) != has(Effect::Darkness))
        m_bricks.touch();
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
