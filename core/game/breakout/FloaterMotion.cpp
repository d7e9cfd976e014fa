#include "core/game/breakout/FloaterMotion.h"

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Pushing.h"

namespace carom {

void FloaterMotion::moveAll(Breakout& game)
{
    for (int index = 0; index < std::ssize(game.objects()); ++index) {
        if (!game.objects()[index].present)
            bringBack(game, index);
        if (game.m_objects.stride(index) > 0)
            move(game, index);
    }
}

void FloaterMotion::bringBack(Breakout& game, int index)
{
    const ObjectState& state = game.objects()[index];
    const FieldObject& object = game.objectInfo(index);
    if (state.present || state.hidden || state.returnsAt > game.tickTime() + 1e-9)
        return;
    const auto isOnLine = [&](const Ball& ball) {
        return game.m_objects.solid(index).separation(ball.position).distance <=
               game.m_settings.ball.radius;
    };
    const bool blocked =
        object.type == ObjectType::Floater
            ? Pushing::anyBallWithin(game, object.radius + game.m_objects.stride(index),
                                     state.position)
            : object.isSolid() && std::ranges::any_of(game.m_balls, isOnLine);
    if (blocked)
        return;
    game.m_objects.respawn(index);
    game.m_events.add({.type = EventType::Respawn,
                       .time = game.tickTime(),
                       .position = state.position,
                       .object = index});
}

[[gnu::always_inline]] inline void FloaterMotion::move(Breakout& game, int index)
{
    const ObjectState& state = game.objects()[index];
    const double stride = game.m_objects.stride(index);
    if (!state.present ||
        !Pushing::anyBallWithin(game, game.objectInfo(index).radius + stride, state.position))
        game.m_objects.moveTo(index, state.travelled + stride);
    else
        shove(game, index);
}

/// For one that has a ball near it.
void FloaterMotion::shove(Breakout& game, int index)
{
    const ObjectState& state = game.objects()[index];
    const double from = state.travelled;
    const double stride = game.m_objects.stride(index);
    const auto place = [&](double share) {
        game.m_objects.moveTo(index, from + stride * share);
        return game.m_objects.solid(index);
    };
    Pushing::push(game, Pushing::Pusher::Floater, stride, place, [&](Ball& ball, Vec2 normal) {
        Contacts::bounce(game, ball, {{0, normal}, Surface::Objects, index}, game.tickTime());
        return state.present;
    });
}

} // namespace carom
