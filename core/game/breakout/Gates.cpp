#include "core/game/breakout/Gates.h"

#include "core/game/breakout/Breakout.h"

namespace carom {
namespace {

bool isInside(const FieldObject& gate, Vec2 point)
{
    return dot(point - gate.position(), point - gate.position()) < gate.radius * gate.radius;
}

} // namespace

std::optional<Gates::Passage> Gates::firstPassage(const Breakout& game, const Sweep& sweep,
                                                  double share, int& exit, double time)
{
    const ObjectField& objects = game.objectField();
    const int left = exit;
    double earliest = 0;
    if (exit >= 0) {
        // A little further, so that rounding cannot put it back in.
        const FieldObject& gate = objects.info(exit);
        const double radius = gate.radius + deepOverlap;
        if (distance(sweep.from, gate.position()) < radius)
            earliest = shareOffCircle({sweep.from, sweep.move, 0}, gate.position(), radius);
        if (earliest >= share && earliest > 0)
            return std::nullopt;
        exit = -1;
    }

    std::optional<Passage> first;
    const Sweep rest{sweep.from + sweep.move * earliest, sweep.move * (1 - earliest), 0};
    for (const int index : objects.gates()) {
        const FieldObject& gate = objects.info(index);
        if (objects.exitOf(index) < 0 || (index == left && earliest > 0) ||
            !objects.states()[index].present)
            continue;
        const auto entry =
            isInside(gate, rest.from) ? Impact{0} : sweepDisc(rest, gate.position(), gate.radius);
        const double fraction = entry ? earliest + (1 - earliest) * entry->fraction : 2;
        if (fraction > share || (first && first->fraction <= fraction))
            continue;
        if (const auto arrival = arrivalAt(game, objects.exitOf(index), time))
            first = {fraction, index, *arrival};
    }
    return first;
}

void Gates::carry(Breakout& game, Ball& ball, const Passage& passage, double time)
{
    const Vec2 from = std::exchange(ball.position, passage.arrival);
    ball.portal = game.m_objects.exitOf(passage.portal);
    ball.zone = game.m_objects.zoneAt(ball.position, -1, 0);
    game.m_events.add({.type = EventType::Teleport,
                       .time = time,
                       .ball = ball.id,
                       .position = ball.position,
                       .velocity = ball.velocity,
                       .object = passage.portal,
                       .from = from});
    game.m_triggers.note(TriggerEvent::Enter, {.object = passage.portal});
    for (const int index : game.m_objects.gates()) {
        const FieldObject& zone = game.objectInfo(index);
        if (zone.type == ObjectType::Zone && game.objects()[index].present &&
            !isInside(zone, from) && isInside(zone, ball.position))
            game.m_triggers.note(TriggerEvent::Enter, {.object = index});
    }
}

void Gates::noteZones(Breakout& game, Vec2 from, Vec2 move)
{
    for (const int index : game.m_objects.gates()) {
        const FieldObject& zone = game.objectInfo(index);
        if (zone.type != ObjectType::Zone || !game.objects()[index].present || move == Vec2(0) ||
            isInside(zone, from))
            continue;
        const double nearest =
            std::clamp(dot(zone.position() - from, move) / dot(move, move), 0.0, 1.0);
        if (isInside(zone, from + move * nearest))
            game.m_triggers.note(TriggerEvent::Enter, {.object = index});
    }
}

std::optional<Vec2> Gates::arrivalAt(const Breakout& game, int exit, double time)
{
    const FieldObject& gate = game.objectInfo(exit);
    const double radius = game.m_settings.ball.radius;
    const Vec2 point{betweenWalls(gate.x, 2 * radius, game.m_settings),
                     std::min(std::max(gate.y, radius), game.m_settings.field.height - radius)};
    if (!game.objects()[exit].present || distance(point, gate.position()) > gate.radius + radius ||
        game.m_bricks.overlaps(point, radius) ||
        game.m_groups.overlaps(game.m_bricks, point, radius, time) ||
        (game.paddleIsSolid() && game.m_paddle.solid().separation(point).distance < radius))
        return std::nullopt;
    for (int index = 0; index < std::ssize(game.objects()); ++index) {
        if (game.objectInfo(index).isSolid() && game.objects()[index].present &&
            game.m_objects.solid(index).separation(point).distance < radius)
            return std::nullopt;
    }
    return point;
}

} // namespace carom
