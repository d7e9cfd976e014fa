#include "core/game/breakout/Breakout.h"

#include "core/physics/Bounce.h"
#include "core/physics/Flight.h"
#include "core/physics/WedgeWatch.h"

namespace carom {

void Breakout::movePaddle(double move)
{
    const auto pushOf = [&](const Ball& ball) {
        return ball.held
                   ? std::nullopt
                   : sweepBox({ball.position, {-move, 0}, m_settings.ball.radius}, m_paddle.box());
    };

    // The paddle goes only as far as every ball in its way can be pushed.
    double share = 1;
    for (const Ball& ball : m_balls) {
        if (const auto push = move == 0 ? std::nullopt : pushOf(ball)) {
            const double pushed = 1 - push->fraction;
            if (const auto stop = firstContact(
                    {ball.position, {move * pushed, 0}, m_settings.ball.radius}, false))
                share = std::min(share, push->fraction + pushed * stop->impact.fraction);
        }
    }
    move *= share;

    const Vec2 from = m_paddle.centre;
    for (Ball& ball : m_balls) {
        const auto push = move == 0 ? std::nullopt : pushOf(ball);
        if (!push)
            continue;
        if (ball.paddleTick < m_tick - 1) {
            m_paddle.centre.x += move * push->fraction;
            bounce(ball, {*push, Surface::Paddle}, tickTime());
            m_paddle.centre = from;
        }
        ball.paddleTick = m_tick;
        ball.position.x += move * (1 - push->fraction);
    }
    m_paddle.centre.x += move;
    m_paddle.velocity = move * ticksPerSecond;
}

void Breakout::moveBall(Ball& ball)
{
    const double radius = m_settings.ball.radius;
    const Vec2 gravity{m_settings.gravity.x, m_settings.gravity.y};
    double left = tickSeconds;
    std::optional<Vec2> support;
    WedgeWatch wedge(tickSeconds / maxContactsPerTick);

    for (int contacts = 0; contacts < maxContactsPerTick; ++contacts) {
        Flight flight(ball.velocity, gravity, left, m_settings.ball.maxSpeed);
        if (support)
            flight = flight.slidingAlong(*support);
        const auto contact =
            firstContact({ball.position, flight.chord(), radius}, m_settings.paddle.enabled);
        if (!contact) {
            ball.position += flight.chord();
            ball.velocity = flight.endVelocity();
            return;
        }

        const auto [fraction, normal, onCorner] = contact->impact;
        ball.position += flight.chord() * fraction;
        ball.velocity = flight.velocityAt(fraction);
        wedge.fly(left * fraction);
        left -= left * fraction;
        const double time = tickTime() + (tickSeconds - left);

        if (contact->surface == Surface::Floor && m_settings.field.floor == Floor::Void) {
            loseBall(ball, time);
            return;
        }
        if (dot(ball.velocity, normal) < 0) {
            bounce(ball, *contact, time, wedge.bounce(normal, ball.velocity));
            if (m_outcome != Outcome::Running)
                return;
            support.reset();
        } else if (fraction < 1e-6) {
            // Only gravity presses it there: it slides on one surface, and lies still on two.
            if (support)
                return;
            support = normal;
        }
    }
}

std::optional<Breakout::Contact> Breakout::firstContact(const Sweep& sweep, bool withPaddle) const
{
    std::optional<Contact> first;
    const auto consider = [&](const std::optional<Impact>& impact, Surface surface, int index = 0) {
        if (impact && (!first || impact->rank() < first->impact.rank()))
            first = {*impact, surface, index};
    };

    const auto& field = m_settings.field;
    const Vec2 to = sweep.from + sweep.move;
    if (to.x < sweep.radius)
        consider(sweepPlane(sweep, {1, 0}, 0), Surface::SideWalls);
    if (to.x > field.width - sweep.radius)
        consider(sweepPlane(sweep, {-1, 0}, -field.width), Surface::SideWalls);
    if (to.y > field.height - sweep.radius)
        consider(sweepPlane(sweep, {0, -1}, -field.height), Surface::Ceiling);
    // The void takes a ball once all of it is below the field.
    if (to.y < sweep.radius)
        consider(sweepPlane(sweep, up, field.floor == Floor::Void ? -2 * sweep.radius : 0),
                 Surface::Floor);

    if (withPaddle && std::min(sweep.from.y, to.y) - sweep.radius <= m_paddle.box().high.y)
        consider(sweepBox(sweep, m_paddle.box()), Surface::Paddle);
    if (const auto brick = m_bricks.lattice().firstImpact(sweep, m_bricks.tiles()))
        consider(brick->impact, Surface::Bricks, brick->index);
    return first;
}

void Breakout::bounce(Ball& ball, const Contact& contact, double time, std::optional<Vec2> wayOut)
{
    Vec2 normal = contact.impact.normal;
    if (contact.surface == Surface::Paddle)
        normal = leavePaddle(ball, normal);
    else
        ball.velocity = leavingVelocity(ruleAt(contact), ball.velocity, normal, m_random);
    if (wayOut)
        ball.velocity = *wayOut * length(ball.velocity);

    Event& event = report(EventType::Bounce, ball, time);
    event.surface = contact.surface;
    event.normal = normal;
    if (contact.surface == Surface::Bricks) {
        event.cell = m_bricks.lattice().cellOf(contact.index);
        event.tile = m_bricks.tiles()[contact.index];
        hitBrick(ball, contact.index, time);
    }
}

/// Returns the normal that the rule measured from.
Vec2 Breakout::leavePaddle(Ball& ball, Vec2 normal)
{
    const bool onTop = dot(normal, up) > 0;
    const Vec2 arriving = directionOf(ball.velocity, -normal) * paddleSpeed();
    if (onTop) {
        const double aim = (ball.position.x - m_paddle.centre.x) / (m_paddle.size.x / 2);
        ball.velocity = leavingVelocity(m_settings.bounce.paddle, arriving, up, m_random, aim);
        // At a corner the rule's side may lead back into the paddle; the other side never does.
        if (dot(ball.velocity, normal) < 0)
            ball.velocity.x = -ball.velocity.x;
    } else {
        ball.velocity = leavingVelocity({BounceMode::Mirror}, arriving, normal, m_random);
    }
    ball.paddleTick = m_tick;
    noteProgress(ball);
    return onTop ? up : normal;
}

const BounceRule& Breakout::ruleAt(const Contact& contact) const
{
    if (contact.surface == Surface::Bricks) {
        const auto& own = m_bricks.kind(m_bricks.tiles()[contact.index]).bounce;
        return own ? *own : m_settings.bounce.bricks;
    }
    return contact.surface == Surface::SideWalls ? m_settings.bounce.sideWalls
                                                 : m_settings.bounce.ceiling;
}

} // namespace carom
