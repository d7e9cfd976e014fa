#include "core/game/breakout/Breakout.h"

#include "core/physics/Bounce.h"
#include "core/physics/Flight.h"
#include "core/physics/WedgeWatch.h"

namespace carom {

void Breakout::moveBalls(bool launching)
{
    for (auto ball = m_balls.begin(); ball != m_balls.end() && running();) {
        if (ball->held) {
            ball->position = heldPosition(ball->offset);
            if (launching)
                launch(*ball);
        }
        const double patience = m_settings.rules.stallSeconds * ticksPerSecond;
        if (!ball->held && patience != 0 && double(m_tick - ball->stalledSince) >= patience)
            nudge(*ball);
        if (ball->held || fliesFreely(*ball) || moveBall(*ball)) {
            ++ball;
        } else if (m_balls.size() > 1) {
            ball = m_balls.erase(ball);
        } else {
            loseLife();
            return;
        }
    }
}

/// Moves a ball that is near nothing, as most are in most ticks, to just where `moveBall` would.
[[gnu::always_inline]] inline bool Breakout::fliesFreely(Ball& ball) const
{
    if (!m_objects.empty())
        return false;
    const double radius = m_settings.ball.radius;
    const Flight flight(ball.velocity, {m_settings.gravity.x, m_settings.gravity.y}, tickSeconds,
                        m_settings.ball.maxSpeed);
    const Vec2 to = ball.position + flight.chord();
    if (to.x < radius || to.x > m_settings.field.width - radius || to.y < radius ||
        to.y > m_settings.field.height - radius)
        return false;
    if (paddleIsSolid() && std::min(ball.position.y, to.y) - radius <=
                               m_paddle.box().high.y + (m_track.flat() ? 0 : m_paddle.size.x))
        return false;
    if (!m_bricks.lattice().isClearOf({ball.position, flight.chord(), radius}, m_bricks.tiles()))
        return false;
    ball.position = to;
    ball.velocity = flight.endVelocity();
    return true;
}

/// Returns false if the ball is lost.
bool Breakout::moveBall(Ball& ball)
{
    const double radius = m_settings.ball.radius;
    Vec2 gravity{m_settings.gravity.x, m_settings.gravity.y};
    if (!m_objects.empty()) {
        // A zone lets go a little further out than it takes hold, so its edge does not flicker.
        ball.zone = m_objects.zoneAt(ball.position, ball.zone, radius / 4);
        if (ball.zone >= 0)
            gravity = objectInfo(ball.zone).gravity;
    }
    double left = tickSeconds;
    Vec2 support{}; // The normal of what it slides on, if anything.
    WedgeWatch wedge(tickSeconds / maxContactsPerTick);

    for (int contacts = 0; contacts < maxContactsPerTick; ++contacts) {
        Flight flight(ball.velocity, gravity, left, m_settings.ball.maxSpeed);
        if (support != Vec2(0))
            flight = flight.slidingAlong(support);
        const auto contact = firstContact({ball.position, flight.chord(), radius}, paddleIsSolid());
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
        const double time = tickTime() + (tickSeconds - left);

        const bool onBrick = contact->surface == Surface::Bricks;
        if (takesBall(*contact)) {
            report({EventType::Lost, time, ball.id, ball.position, ball.velocity}, *contact);
            if (onBrick)
                m_bricks.reveal(contact->index);
            return false;
        }
        if (onBrick && pierces(contact->index)) {
            hitBrick(ball, contact->index, time);
        } else if (dot(ball.velocity, normal) < 0) {
            bounce(ball, *contact, time, wedge.bounce(normal, ball.velocity));
            support = {};
        } else if (fraction < 1e-6) {
            // Only gravity presses it there: it slides on one surface, and lies still on two.
            if (support != Vec2(0))
                break;
            support = normal;
        }
        if (ball.held || !running())
            break;
    }
    return true;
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
        consider(sweepPlane(sweep, up, overVoid() ? -2 * sweep.radius : 0), Surface::Floor);

    const double lowest = std::min(sweep.from.y, to.y) - sweep.radius;
    if (withPaddle && !m_track.flat()) {
        if (lowest <= m_paddle.box().high.y + m_paddle.size.x)
            consider(m_paddle.solid().impactOf(sweep), Surface::Paddle);
    } else if (withPaddle && lowest <= m_paddle.box().high.y) {
        consider(sweepBox(sweep, m_paddle.box()), Surface::Paddle);
    }
    if (const auto brick = m_bricks.lattice().firstImpact(sweep, m_bricks.tiles()))
        consider(brick->impact, Surface::Bricks, brick->index);
    if (!m_objects.empty()) {
        if (const auto object = m_objects.firstImpact(sweep))
            consider(object->impact, Surface::Objects, object->index);
    }
    return first;
}

bool Breakout::takesBall(const Contact& contact) const
{
    if (contact.surface != Surface::Bricks)
        return contact.surface == Surface::Floor && overVoid();
    const BrickKind& kind = m_bricks.kindAt(contact.index);
    return kind.deadly && !kind.goal;
}

void Breakout::bounce(Ball& ball, const Contact& contact, double time, std::optional<Vec2> wayOut)
{
    Vec2 normal = contact.impact.normal;
    if (contact.surface == Surface::Objects && m_objects.stride(contact.index) > 0) {
        const bool stillTouching = ball.floater == contact.index && ball.floaterTick >= m_tick - 1;
        ball.floater = contact.index;
        ball.floaterTick = m_tick;
        if (stillTouching) {
            ball.velocity = wayOut ? *wayOut * length(ball.velocity)
                                   : leavingVelocity({}, ball.velocity, normal, m_random);
            return;
        }
    }

    if (contact.surface == Surface::Paddle)
        normal = leavePaddle(ball, normal);
    else
        ball.velocity = leavingVelocity(ruleAt(contact), ball.velocity, normal, m_random);
    if (wayOut)
        ball.velocity = *wayOut * length(ball.velocity);

    report({EventType::Bounce, time, ball.id, ball.position, ball.velocity, {}, normal}, contact);
    if (contact.surface == Surface::Bricks)
        hitBrick(ball, contact.index, time);
    else if (contact.surface == Surface::Objects)
        damageObject(contact.index, time);
}

/// Returns the normal that the rule measured from.
Vec2 Breakout::leavePaddle(Ball& ball, Vec2 normal)
{
    const Vec2 top = m_paddle.normal;
    const Vec2 arriving = directionOf(ball.velocity, -normal) * paddleSpeed();
    ball.paddleTick = m_tick;
    noteProgress(ball);
    if (dot(normal, top) <= 0) {
        ball.velocity = leavingVelocity({BounceMode::Mirror}, arriving, normal, m_random);
        return normal;
    }

    const double offset = m_paddle.offsetOf(ball.position);
    ball.velocity = leavingVelocity(m_settings.bounce.paddle, arriving, top, m_random,
                                    offset / (m_paddle.size.x / 2));
    // At a corner the rule's side may lead back into the paddle; the other side never does.
    if (dot(ball.velocity, normal) < 0)
        ball.velocity -= rightOf(top) * (2 * dot(ball.velocity, rightOf(top)));
    if (has(Effect::Sticky)) {
        ball.held = true;
        ball.offset = offset;
        ball.release = directionOf(Frame{top}.toLocal(ball.velocity), up);
        ball.velocity = {};
    }
    return top;
}

const BounceRule& Breakout::ruleAt(const Contact& contact) const
{
    if (contact.surface == Surface::Bricks) {
        static constexpr BounceRule chaotic{BounceMode::Random, 0, 75};
        if (has(Effect::Chaos))
            return chaotic;
        const auto& own = m_bricks.kindAt(contact.index).bounce;
        return own ? *own : m_settings.bounce.bricks;
    }
    if (contact.surface == Surface::Objects)
        return m_settings.bounce.objects;
    return contact.surface == Surface::SideWalls ? m_settings.bounce.sideWalls
                                                 : m_settings.bounce.ceiling;
}

} // namespace carom
