#include "core/game/breakout/BallMotion.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Contacts.h"
#include "core/game/breakout/Gates.h"
#include "core/game/breakout/GroupContacts.h"
#include "core/game/breakout/Stalls.h"
#include "core/physics/Flight.h"
#include "core/physics/WedgeWatch.h"

namespace carom {

void BallMotion::moveAll(Breakout& game, bool launching, uint64_t clear)
{
    for (auto ball = game.m_balls.begin(); ball != game.m_balls.end() && game.running();) {
        if (ball->held) {
            ball->position = BallRules::heldPosition(game, ball->offset);
            if (launching)
                game.m_ballRules.launch(game, *ball);
        }
        const double patience = game.m_settings.rules.stallSeconds * ticksPerSecond;
        if (!ball->held && patience != 0 && double(game.m_tick - ball->stalledSince) >= patience)
            Stalls::nudge(game, *ball);
        if (ball->slipping)
            Stalls::endSlipIfClear(game, *ball);
        // What has happened in this tick may have put something in its way.
        if (((clear >> unsigned(ball->id)) & 1U) != 0 && game.events().empty()) {
            fly(game, *ball++);
        } else if (ball->held || fliesFreely<false>(game, *ball) || move(game, *ball)) {
            ++ball;
        } else if (game.m_balls.size() > 1) {
            ball = game.m_balls.erase(ball);
        } else {
            game.loseLife();
            return;
        }
    }
}

void BallMotion::flyAll(Breakout& game, int ticks)
{
    const auto gain = game.m_settings.ball.acceleration == 0
                          ? std::nullopt
                          : game.m_ballRules.gainSpeed(game, ticks);
    const double most = game.m_settings.ball.maxSpeed;
    for (Ball& ball : game.m_balls) {
        if (ball.held) {
            ball.position = BallRules::heldPosition(game, ball.offset);
            continue;
        }
        const Vec2 gravity = game.gravityIn(ball.zone);
        Vec2 position = ball.position;
        Vec2 velocity = ball.velocity;
        if (!gain && gravity == Vec2(0) && dot(velocity, velocity) <= most * most) {
            // As in a `Flight`, this turns −0 into 0.
            velocity += Vec2(0);
            // One multiplication would round differently.
            const Vec2 chord = (velocity + velocity) * (tickSeconds / 2);
            for (int tick = 0; tick < ticks; ++tick)
                position += chord;
        } else {
            for (int tick = 0; tick < ticks; ++tick) {
                const Flight flight(velocity, gravity, tickSeconds, most);
                position += flight.chord();
                velocity = gain ? BallRules::faster(flight.endVelocity(), *gain, most)
                                : flight.endVelocity();
            }
        }
        ball.position = position;
        ball.velocity = velocity;
    }
}

void BallMotion::fly(const Breakout& game, Ball& ball)
{
    const Flight flight(ball.velocity, game.gravityIn(ball.zone), tickSeconds,
                        game.m_settings.ball.maxSpeed);
    ball.position += flight.chord();
    ball.velocity = flight.endVelocity();
}

/// Moves a ball that is near nothing, as most are in most ticks, to just where `move` would.
template <bool AmongGroups>
[[gnu::always_inline]] inline bool BallMotion::fliesFreely(const Breakout& game, Ball& ball)
{
    if (!game.m_objects.empty() || game.m_groups.empty() == AmongGroups)
        return false;
    const double radius = game.m_settings.ball.radius;
    const Flight flight(ball.velocity, {game.m_settings.gravity.x, game.m_settings.gravity.y},
                        tickSeconds, game.m_settings.ball.maxSpeed);
    const Vec2 to = ball.position + flight.chord();
    if (game.paddleIsSolid() &&
        std::min(ball.position.y, to.y) - radius <=
            game.m_track.sweptHeights(game.m_paddle.size).high + deepOverlap)
        return false;
    const Sweep sweep{ball.position, flight.chord(), radius};
    if (!Contacts::areSurelyNone(game, sweep) ||
        (AmongGroups && !GroupContacts::areSurelyNone(game, ball, sweep)))
        return false;
    ball.position = to;
    ball.velocity = flight.endVelocity();
    return true;
}

/// Returns false if the ball is lost.
bool BallMotion::move(Breakout& game, Ball& ball)
{
    if (!game.m_objects.empty())
        ball.zone = game.m_objects.zoneAt(ball.position, ball.zone, game.zoneGrip());
    if (game.m_groups.empty() && game.m_objects.gates().empty())
        return travel<false>(game, ball, nullptr).has_value();
    return moveAmongGroupsAndGates(game, ball);
}

[[gnu::noinline]] bool BallMotion::moveAmongGroupsAndGates(Breakout& game, Ball& ball)
{
    if (fliesFreely<true>(game, ball))
        return true;
    GroupContacts groups(game, ball);
    if (game.m_groups.empty())
        return travel<true>(game, ball, &groups).has_value();

    GroupContacts::settle(game, ball, game.tickTime());
    const auto contacts = travel<true>(game, ball, &groups);
    groups.release();
    if (contacts > 0 && !ball.held && game.running())
        GroupContacts::settle(game, ball, game.tickTime() + tickSeconds);
    return contacts.has_value();
}

template <bool Lively>
std::optional<int> BallMotion::travel(Breakout& game, Ball& ball, GroupContacts* groups)
{
    const double radius = game.m_settings.ball.radius;
    const bool hasGates = Lively && !game.m_objects.gates().empty();
    const bool hasGroups = Lively && !game.m_groups.empty();
    double left = tickSeconds;
    Vec2 support{}; // The normal of what it slides on, if anything.
    WedgeWatch wedge(tickSeconds / Breakout::maxContactsPerTick);

    int contacts = 0;
    for (; contacts < Breakout::maxContactsPerTick; ++contacts) {
        Flight flight(ball.velocity, game.gravityIn(ball.zone), left,
                      Lively ? groups->topSpeed() : game.m_settings.ball.maxSpeed);
        if (support != Vec2(0))
            flight = flight.slidingAlong(support);
        const Sweep sweep{ball.position, flight.chord(), radius};
        const auto contact = Contacts::first(game, sweep, game.paddleIsSolid(), !ball.slipping,
                                             {tickSeconds - left, left, &ball.slipsThrough});
        double fraction = contact ? contact->impact.fraction : 1;
        std::optional<Gates::Passage> passage;
        if (hasGates) {
            passage = Gates::firstPassage(game, sweep, fraction, ball.portal,
                                          game.tickTime() + (tickSeconds - left));
            fraction = passage ? passage->fraction : fraction;
            Gates::noteZones(game, sweep.from, sweep.move * fraction);
        }
        if (!contact && !passage) {
            ball.position += flight.chord();
            ball.velocity = flight.endVelocity();
            return contacts;
        }

        ball.position += flight.chord() * fraction;
        ball.velocity = flight.velocityAt(fraction);
        wedge.fly(left * fraction);
        left -= left * fraction;
        const double time = game.tickTime() + (tickSeconds - left);
        if (Lively && passage) {
            groups->release();
            Gates::carry(game, ball, *passage, time);
            if (hasGroups)
                GroupContacts::settle(game, ball, time);
            support = {};
            continue;
        }

        const Vec2 normal = contact->impact.normal;
        const bool onBrick = contact->surface == Surface::Bricks;
        if (hasGroups && groups->meet(*contact, length(sweep.move) * fraction, time, wedge)) {
            support = {};
        } else if (Contacts::takesBall(game, *contact)) {
            Contacts::report(game, {EventType::Lost, time, ball.id, ball.position, ball.velocity},
                             *contact);
            if (onBrick) {
                game.m_bricks.reveal(contact->index);
                Damage::noteHit(game, contact->index);
            }
            return std::nullopt;
        } else if (onBrick && Damage::pierces(game, contact->index)) {
            game.m_damage.hitBrick(game, ball, contact->index, time);
        } else if (dot(ball.velocity, normal) < 0) {
            Contacts::bounce(game, ball, *contact, time, wedge.bounce(normal, ball.velocity));
            support = {};
        } else if (fraction < 1e-6) {
            // Only gravity presses it there: it slides on one surface, and lies still on two.
            if (support != Vec2(0))
                break;
            support = normal;
        }
        if (ball.held || !game.running())
            break;
        if (constexpr int rattling = 16; contacts == rattling && ball.floaterTick == game.m_tick)
            Stalls::noteSqueeze(game, ball);
    }
    return contacts + 1;
}

} // namespace carom
