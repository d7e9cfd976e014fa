#include "core/game/breakout/GroupContacts.h"

#include "core/game/breakout/Breakout.h"
#include "core/physics/Bounce.h"

namespace carom {
namespace {

/// At the same speed if that is enough, with `outward` of it along the normal.
Vec2 withOutward(Vec2 velocity, Vec2 normal, double outward)
{
    const double aside = std::sqrt(std::max(dot(velocity, velocity) - outward * outward, 0.0));
    return normal * outward +
           rightOf(normal) * (dot(velocity, rightOf(normal)) < 0 ? -aside : aside);
}

} // namespace

GroupContacts::GroupContacts(Breakout& game, Ball& ball)
    : m_game(game), m_ball(ball), m_topSpeed(game.m_settings.ball.maxSpeed)
{
}

bool GroupContacts::areSurelyNone(const Breakout& game, const Ball& ball, const Sweep& sweep)
{
    return ball.slipsThrough.none() &&
           game.m_groups.areSurelyClear(game.m_bricks, {sweep, game.tickTime(), tickSeconds});
}

bool GroupContacts::meet(Contact contact, double flown, double time, WedgeWatch& wedge)
{
    const GroupField& groups = m_game.m_groups;
    const bool moves = contact.group >= 0 && groups.moves(contact.group, time);
    // The chords on which a group is swept lie a little off the ball's way.
    if (moves &&
        !Contacts::first(
            m_game,
            {m_ball.position, contact.centre - m_ball.position, m_game.m_settings.ball.radius},
            m_game.paddleIsSolid(), !m_ball.slipping, {.passed = &GroupSet().set()}))
        m_ball.position = contact.centre;

    if (isCrushed(contact, moves, flown)) {
        release();
        slip(m_game, m_ball, std::exchange(m_mover, -1), time);
        m_cramped = 0;
        return true;
    }
    if (!moves || Contacts::takesBall(m_game, contact) || Damage::pierces(m_game, contact.index)) {
        release();
        m_touches = 0;
        // A ball that is pushed along a floor is not hit anew each time.
        if (dot(m_ball.velocity, contact.impact.normal) < 0)
            m_ball.pusher = -1;
        return false;
    }
    contact.pace =
        dot(groups.velocityAt(contact.group, time, m_ball.position), contact.impact.normal);
    leave(contact, time, wedge);
    return true;
}

void GroupContacts::release()
{
    const double own = m_game.m_settings.ball.maxSpeed;
    if (std::exchange(m_topSpeed, own) > own)
        m_ball.velocity = limited(m_ball.velocity, own);
}

bool GroupContacts::isCrushed(const Contact& contact, bool moves, double flown)
{
    // More than a ball takes to turn in a wedge that it can leave, or to part from one surface.
    constexpr int betweenTwo = 12;
    constexpr int againstOne = 40;
    if (flown > m_game.m_settings.ball.radius / 100) {
        m_cramped = 0;
        m_mover = -1;
        m_opposed = false;
    }
    m_opposed = m_opposed || (m_cramped > 0 && contact.group != m_lastGroup);
    m_lastGroup = contact.group;
    m_mover = moves ? contact.group : m_mover;
    return ++m_cramped >= (m_opposed ? betweenTwo : againstOne) && m_mover >= 0;
}

void GroupContacts::leave(const Contact& contact, double time, WedgeWatch& wedge)
{
    const Vec2 normal = contact.impact.normal;
    const bool closes = dot(m_ball.velocity, normal) < contact.pace;
    const Vec2 lastNormal = std::exchange(m_lastNormal, normal);
    const bool cornered = m_cramped > 2 && !m_opposed;
    const bool pushed =
        cornered || (m_ball.pusher == contact.index && m_ball.pushedTick >= m_game.m_tick - 1);
    release();
    m_touches = pushed ? m_touches + 1 : 0;
    m_ball.pusher = contact.index;
    m_ball.pushedTick = m_game.m_tick;
    if (closes && !pushed)
        Contacts::bounce(m_game, m_ball, contact, time, wedge.bounce(normal, m_ball.velocity));
    else if (closes)
        m_ball.velocity = leavingVelocity({}, m_ball.velocity, normal, m_game.m_random);
    if (m_game.m_bricks.allTiles()[contact.index] == noTile)
        return;

    // Enough to stay off it for the tick against gravity, and more each time that was too little,
    // as it is where the surface gains speed.
    const double pull = std::max(-dot(m_game.gravityIn(m_ball.zone), normal), 0.0);
    const double parting = std::ldexp(0.51 * pull * tickSeconds + 1e-3, std::min(m_touches, 20));
    if (cornered && lastNormal != normal) {
        // Leaving each of two faces by its own normal would only ever lead into the other.
        const Vec2 carried = m_game.m_groups.velocityAt(contact.group, time, m_ball.position);
        const Vec2 along =
            rightOf(normal) * (dot(m_ball.velocity, rightOf(normal)) < 0 ? -1.0 : 1.0);
        const Vec2 opening =
            length(lastNormal + normal) > 1e-6 ? normalize(lastNormal + normal) : along;
        m_ball.velocity =
            carried + opening * std::max(length(m_ball.velocity) - length(carried), parting);
    } else if (dot(m_ball.velocity, normal) < contact.pace + parting) {
        m_ball.velocity = withOutward(m_ball.velocity, normal, contact.pace + parting);
    }
    m_topSpeed = std::max(m_topSpeed, length(m_ball.velocity));
}

Vec2 GroupContacts::aheadOf(const Breakout& game, Vec2 velocity, Vec2 normal, double pace)
{
    // At the very same pace it would ride on the surface.
    constexpr double lead = 1.25;
    return withOutward(velocity, normal, std::min(lead * pace, game.m_settings.ball.maxSpeed));
}

void GroupContacts::settle(Breakout& game, Ball& ball, double time)
{
    const GroupField& groups = game.m_groups;
    const BrickWall& wall = game.m_bricks;
    const double radius = game.m_settings.ball.radius;
    for (int group = 0, end = ball.slipsThrough.any() ? groups.size() : 0; group < end; ++group) {
        // With some room, or it would be caught again where it was.
        if (ball.slipsThrough[group])
            ball.slipsThrough[group] =
                groups.shown(group) &&
                groups.nearestBrick(wall, group, ball.position, 1.5 * radius, time);
    }

    const auto nearest = [&](int group) {
        return ball.slipsThrough[group]
                   ? std::nullopt
                   : groups.nearestBrick(wall, group, ball.position, radius - deepOverlap, time);
    };
    groups.visitNear(wall, Box{ball.position, ball.position}.grown(radius), [&](int group) {
        const auto inside = nearest(group);
        if (!inside)
            return;
        const Sweep out{ball.position, inside->normal * (radius - inside->distance), radius};
        GroupSet passed = ball.slipsThrough;
        if (inside->distance > 0.75 * radius &&
            !Contacts::first(game, out, game.paddleIsSolid(), !ball.slipping,
                             {time - game.tickTime(), 0, &passed.set(group)}))
            ball.position += out.move;
        if (nearest(group))
            slip(game, ball, group, time);
    });
}

void GroupContacts::slip(Breakout& game, Ball& ball, int group, double time)
{
    ball.slipsThrough.set(group);
    game.m_events.add({.type = EventType::Slip,
                       .time = time,
                       .ball = ball.id,
                       .position = ball.position,
                       .velocity = ball.velocity,
                       .group = group});
}

} // namespace carom
