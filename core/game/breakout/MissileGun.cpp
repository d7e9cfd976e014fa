#include "core/game/breakout/MissileGun.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Contacts.h"

namespace carom {

void MissileGun::fire(Breakout& game)
{
    if (m_reload < 1e-9) {
        m_reload += 1;
        const Missile missile{game.m_paddle.pointOver(0, 0),
                              game.m_paddle.normal * game.missileSpeed(), m_fired++};
        if (!m_missiles.full()) {
            m_missiles.push_back(missile);
            game.m_events.add(
                {EventType::Fire, game.tickTime(), 0, missile.position, missile.velocity});
        }
    }
    m_reload -= game.m_effects.missilesPerSecond() * tickSeconds;
}

void MissileGun::moveAll(Breakout& game)
{
    for (auto missile = m_missiles.begin(); missile != m_missiles.end() && game.running();)
        missile = move(game, *missile) ? missile + 1 : m_missiles.erase(missile);
}

void MissileGun::flyFreely(const Breakout& game, int ticks)
{
    for (int tick = 0; tick < ticks && game.has(Effect::Missile); ++tick)
        m_reload -= game.m_effects.missilesPerSecond() * tickSeconds;
    for (Missile& missile : m_missiles) {
        const Vec2 way = missile.velocity * tickSeconds;
        Vec2 position = missile.position;
        for (int tick = 0; tick < ticks; ++tick)
            position += way;
        missile.position = position;
    }
}

/// Returns false if it hit something.
bool MissileGun::move(Breakout& game, Missile& missile)
{
    const Vec2 way = missile.velocity * tickSeconds;
    const Sweep sweep{missile.position, way, game.missileRadius()};
    const auto contact = game.m_groups.empty() && Contacts::areSurelyNone(game, sweep)
                             ? std::nullopt
                             : Contacts::first(game, sweep, false, true, {.seconds = tickSeconds});
    missile.position += way * (contact ? contact->impact.fraction : 1);
    if (!contact)
        return true;

    const double time = game.tickTime() + tickSeconds * contact->impact.fraction;
    Contacts::report(game,
                     {EventType::MissileHit,
                      time,
                      0,
                      missile.position,
                      missile.velocity,
                      {},
                      contact->impact.normal},
                     *contact);
    if (contact->surface == Surface::Bricks) {
        Damage::noteHit(game, contact->index);
        game.m_damage.damageBrick(game, contact->index, time);
    } else if (contact->surface == Surface::Objects) {
        Damage::damageObject(game, contact->index, time);
    }
    return false;
}

} // namespace carom
