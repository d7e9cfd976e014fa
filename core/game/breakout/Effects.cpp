#include "core/game/breakout/Effects.h"

#include "core/game/Input.h"

#include <algorithm>
#include <limits>

namespace carom {

Effects::Effects(const std::vector<PowerUp>& palette) : m_palette(palette), m_active(palette.size())
{
}

void Effects::start(Tile tile)
{
    auto effect = std::ranges::find(m_active, tile, &ActiveEffect::powerUp);
    if (effect == m_active.end())
        effect = m_active.insert(effect, {tile});
    const double seconds = powerUp(tile).seconds;
    const double kept = powerUp(tile).addsUp ? effect->secondsLeft : 0;
    effect->secondsLeft = seconds > 0 ? kept + seconds : std::numeric_limits<double>::infinity();
    combine();
}

void Effects::setStackedSpeed(double factor)
{
    m_stackedSpeed = std::clamp(factor, 0.01, 100.0);
    combine();
}

void Effects::prolong(double seconds)
{
    for (ActiveEffect& effect : m_active)
        effect.secondsLeft += seconds;
}

void Effects::age(int ticks)
{
    for (ActiveEffect& effect : m_active) {
        double left = effect.secondsLeft;
        for (int tick = 0; tick < ticks; ++tick)
            left -= tickSeconds;
        effect.secondsLeft = left;
    }
}

double Effects::amountOf(Effect effect) const
{
    double amount = 0;
    for (const ActiveEffect& each : m_active)
        amount = powerUp(each.powerUp).effect == effect ? powerUp(each.powerUp).amount : amount;
    return amount;
}

void Effects::combine()
{
    m_present = 0;
    m_widthFactor = 1;
    m_speedFactor = m_stackedSpeed;
    m_missilesPerSecond = 0;
    for (const ActiveEffect& effect : m_active) {
        const PowerUp& entry = powerUp(effect.powerUp);
        m_present |= uint64_t{1} << unsigned(entry.effect);
        if (entry.effect == Effect::PaddleWidth)
            m_widthFactor *= entry.amount;
        else if (entry.effect == Effect::BallSpeed)
            m_speedFactor *= entry.amount;
        else if (entry.effect == Effect::Missile)
            m_missilesPerSecond += entry.amount;
    }
    m_widthFactor = std::clamp(m_widthFactor, 0.01, 100.0);
    m_speedFactor = std::clamp(m_speedFactor, 0.01, 100.0);
    m_missilesPerSecond = std::min<double>(m_missilesPerSecond, ticksPerSecond);
}

void Effects::addTo(StateHash& hash) const
{
    for (const ActiveEffect& effect : m_active)
        hash.add(powerUp(effect.powerUp).key, effect.secondsLeft);
    if (m_stackedSpeed != 1)
        hash.add(m_stackedSpeed);
}

} // namespace carom
