#include "core/game/breakout/Contacts.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/GroupContacts.h"
#include "core/game/breakout/Stalls.h"
#include "core/physics/Bounce.h"

namespace carom {

std::optional<Contact> Contacts::first(const Breakout& game, const Sweep& sweep, bool withPaddle,
                                       bool withMovers, const AmongGroups& among)
{
    std::optional<Contact> earliest;
    const auto consider = [&](const std::optional<Impact>& impact, Surface surface, int index = 0) {
        if (impact && (!earliest || impact->rank() < earliest->impact.rank()))
            earliest = {*impact, surface, index};
    };

    const auto& field = game.m_settings.field;
    const Vec2 to = sweep.from + sweep.move;
    if (to.x < sweep.radius)
        consider(sweepPlane(sweep, {1, 0}, 0), Surface::SideWalls);
    if (to.x > field.width - sweep.radius)
        consider(sweepPlane(sweep, {-1, 0}, -field.width), Surface::SideWalls);
    if (to.y > field.height - sweep.radius)
        consider(sweepPlane(sweep, {0, -1}, -field.height), Surface::Ceiling);
    // The void takes a ball once all of it is below the field.
    if (to.y < sweep.radius)
        consider(sweepPlane(sweep, up, game.overVoid() ? -2 * sweep.radius : 0), Surface::Floor);

    const double lowest = std::min(sweep.from.y, to.y) - sweep.radius;
    if (withPaddle && !game.m_track.flat()) {
        if (lowest <= game.m_paddle.box().high.y + game.m_paddle.size.x)
            consider(game.m_paddle.solid().impactOf(sweep), Surface::Paddle);
    } else if (withPaddle && lowest <= game.m_paddle.box().high.y) {
        consider(sweepBox(sweep, game.m_paddle.box()), Surface::Paddle);
    }
    if (const auto brick = game.m_bricks.firstImpact(sweep))
        consider(brick->impact, Surface::Bricks, brick->index);
    if (!game.m_objects.empty()) {
        if (const auto object = game.m_objects.firstImpact(sweep, withMovers))
            consider(object->impact, Surface::Objects, object->index);
    }
    if (!game.m_groups.empty()) {
        const auto brick = game.m_groups.firstImpact(
            game.m_bricks, {sweep, game.tickTime() + among.after, among.seconds},
            among.passed ? *among.passed : GroupSet());
        if (brick && (!earliest || brick->impact.rank() < earliest->impact.rank()))
            earliest = {brick->impact, Surface::Bricks, brick->index, brick->group, brick->centre};
    }
    return earliest;
}

bool Contacts::areSurelyNone(const Breakout& game, const Sweep& sweep)
{
    const auto& field = game.m_settings.field;
    const Vec2 to = sweep.from + sweep.move;
    return game.m_objects.empty() && to.x >= sweep.radius && to.x <= field.width - sweep.radius &&
           to.y >= sweep.radius && to.y <= field.height - sweep.radius &&
           game.m_bricks.lattice().isClearOf(sweep, game.m_bricks.tiles());
}

bool Contacts::takesBall(const Breakout& game, const Contact& contact)
{
    if (contact.surface != Surface::Bricks)
        return contact.surface == Surface::Floor && game.overVoid();
    const BrickKind& kind = game.m_bricks.kindAt(contact.index);
    return kind.deadly && !kind.goal;
}

void Contacts::bounce(Breakout& game, Ball& ball, const Contact& contact, double time,
                      std::optional<Vec2> wayOut)
{
    Vec2 normal = contact.impact.normal;
    if (contact.surface == Surface::Objects && game.m_objects.stride(contact.index) > 0) {
        const bool stillTouching =
            ball.floater == contact.index && ball.floaterTick >= game.m_tick - 1;
        ball.floater = contact.index;
        ball.floaterTick = game.m_tick;
        if (stillTouching) {
            ball.velocity = wayOut ? *wayOut * length(ball.velocity)
                                   : leavingVelocity({}, ball.velocity, normal, game.m_random);
            return;
        }
    }

    if (contact.surface == Surface::Paddle)
        normal = leavePaddle(game, ball, normal);
    else
        ball.velocity =
            leavingVelocity(ruleAt(game, contact), ball.velocity, normal, game.m_random);
    if (wayOut)
        ball.velocity = *wayOut * length(ball.velocity);
    if (contact.pace > 0 && dot(ball.velocity, normal) < contact.pace)
        ball.velocity = GroupContacts::aheadOf(game, ball.velocity, normal, contact.pace);

    report(game, {EventType::Bounce, time, ball.id, ball.position, ball.velocity, {}, normal},
           contact);
    if (contact.surface == Surface::Bricks)
        game.m_damage.hitBrick(game, ball, contact.index, time);
    else if (contact.surface == Surface::Objects)
        Damage::damageObject(game, contact.index, time);
    else if (contact.surface == Surface::Paddle)
        Stalls::noteReturn(game, ball, time);
    else if (contact.surface == Surface::Floor)
        ball.rut.vainNudges = 0;
}

/// Returns the normal that the rule measured from.
Vec2 Contacts::leavePaddle(Breakout& game, Ball& ball, Vec2 normal)
{
    const Vec2 top = game.m_paddle.normal;
    const Vec2 arriving = directionOf(ball.velocity, -normal) * game.m_ballRules.paddleSpeed(game);
    ball.paddleTick = game.m_tick;
    Stalls::noteProgress(game, ball);
    if (dot(normal, top) <= 0) {
        ball.velocity = leavingVelocity({BounceMode::Mirror}, arriving, normal, game.m_random);
        return normal;
    }

    const double offset = game.m_paddle.offsetOf(ball.position);
    ball.velocity = leavingVelocity(game.m_settings.bounce.paddle, arriving, top, game.m_random,
                                    offset / (game.m_paddle.size.x / 2));
    // At a corner the rule's side may lead back into the paddle; the other side never does.
    if (dot(ball.velocity, normal) < 0)
        ball.velocity -= rightOf(top) * (2 * dot(ball.velocity, rightOf(top)));
    if (game.has(Effect::Sticky)) {
        ball.held = true;
        ball.offset = offset;
        ball.release = directionOf(Frame{top}.toLocal(ball.velocity), up);
        ball.velocity = {};
    }
    return top;
}

const BounceRule& Contacts::ruleAt(const Breakout& game, const Contact& contact)
{
    if (contact.surface == Surface::Bricks) {
        static constexpr BounceRule chaotic{BounceMode::Random, 0, 75};
        if (game.has(Effect::Chaos))
            return chaotic;
        const auto& own = game.m_bricks.kindAt(contact.index).bounce;
        return own ? *own : game.m_settings.bounce.bricks;
    }
    if (contact.surface == Surface::Objects)
        return game.m_settings.bounce.objects;
    return contact.surface == Surface::SideWalls ? game.m_settings.bounce.sideWalls
                                                 : game.m_settings.bounce.ceiling;
}

/// Adds to the event what was hit.
void Contacts::report(Breakout& game, Event event, const Contact& contact)
{
    event.surface = contact.surface;
    if (contact.surface == Surface::Bricks) {
        event.cell = game.m_bricks.cellOf(contact.index);
        event.tile = game.m_bricks.allTiles()[contact.index];
        event.group = contact.group;
    } else if (contact.surface == Surface::Objects) {
        event.object = contact.index;
    }
    game.m_events.add(event);
}

} // namespace carom
