#include "core/game/breakout/BallMotion.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Contacts.h"
#include "core/physics/Flight.h"
#include "core/physics/WedgeWatch.h"

namespace carom {

void BallMotion::moveAll(Breakout& game, bool launching)
{
    for (auto ball = game.m_balls.begin(); ball != game.m_balls.end() && game.running();) {
        if (ball->held) {
            ball->position = BallRules::heldPosition(game, ball->offset);
            if (launching)
                game.m_ballRules.launch(game, *ball);
        }
        const double patience = game.m_settings.rules.stallSeconds * ticksPerSecond;
        if (!ball->held && patience != 0 && double(game.m_tick - ball->stalledSince) >= patience)
            game.m_ballRules.nudge(game, *ball);
        if (ball->held || fliesFreely(game, *ball) || move(game, *ball)) {
            ++ball;
        } else if (game.m_balls.size() > 1) {
            ball = game.m_balls.erase(ball);
        } else {
            game.loseLife();
            return;
        }
    }
}

/// Moves a ball that is near nothing, as most are in most ticks, to just where `move` would.
[[gnu::always_inline]] inline bool BallMotion::fliesFreely(const Breakout& game, Ball& ball)
{
    if (!game.m_objects.empty())
        return false;
    const double radius = game.m_settings.ball.radius;
    const Flight flight(ball.velocity, {game.m_settings.gravity.x, game.m_settings.gravity.y},
                        tickSeconds, game.m_settings.ball.maxSpeed);
    const Vec2 to = ball.position + flight.chord();
    if (to.x < radius || to.x > game.m_settings.field.width - radius || to.y < radius ||
        to.y > game.m_settings.field.height - radius)
        return false;
    if (game.paddleIsSolid() &&
        std::min(ball.position.y, to.y) - radius <=
            game.m_paddle.box().high.y + (game.m_track.flat() ? 0 : game.m_paddle.size.x))
        return false;
    if (!game.m_bricks.lattice().isClearOf({ball.position, flight.chord(), radius},
                                           game.m_bricks.tiles()))
        return false;
    ball.position = to;
    ball.velocity = flight.endVelocity();
    return true;
}

/// Returns false if the ball is lost.
bool BallMotion::move(Breakout& game, Ball& ball)
{
    const double radius = game.m_settings.ball.radius;
    Vec2 gravity{game.m_settings.gravity.x, game.m_settings.gravity.y};
    if (!game.m_objects.empty()) {
        // A zone lets go a little further out than it takes hold, so its edge does not flicker.
        ball.zone = game.m_objects.zoneAt(ball.position, ball.zone, radius / 4);
        if (ball.zone >= 0)
            gravity = game.objectInfo(ball.zone).gravity;
    }
    double left = tickSeconds;
    Vec2 support{}; // The normal of what it slides on, if anything.
    WedgeWatch wedge(tickSeconds / Breakout::maxContactsPerTick);

    for (int contacts = 0; contacts < Breakout::maxContactsPerTick; ++contacts) {
        Flight flight(ball.velocity, gravity, left, game.m_settings.ball.maxSpeed);
        if (support != Vec2(0))
            flight = flight.slidingAlong(support);
        const auto contact =
            Contacts::first(game, {ball.position, flight.chord(), radius}, game.paddleIsSolid());
        if (!contact) {
            ball.position += flight.chord();
            ball.velocity = flight.endVelocity();
            return true;
        }

        const auto [fraction, normal, onCorner] = contact->impact;
        ball.position += flight.chord() * fraction;
        ball.velocity = flight.velocityAt(fraction);
        wedge.fly(left * fraction);
        left -= left * fraction;
        const double time = game.tickTime() + (tickSeconds - left);

        const bool onBrick = contact->surface == Surface::Bricks;
        if (Contacts::takesBall(game, *contact)) {
            Contacts::report(game, {EventType::Lost, time, ball.id, ball.position, ball.velocity},
                             *contact);
            if (onBrick)
                game.m_bricks.reveal(contact->index);
            return false;
        }
        if (onBrick && Damage::pierces(game, contact->index)) {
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
    }
    return true;
}

} // namespace carom
