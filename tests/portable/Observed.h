#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/game/helix/Helix.h"
#include "core/game/replay/Replay.h"

/// All that can be seen of a game from outside, which is more than its own hash covers.
namespace carom::test {

inline void observeOwnParts(StateHash& seen, const Breakout& game)
{
    const Paddle& paddle = game.paddle();
    seen.add(paddle.centre, paddle.size, paddle.velocity, paddle.normal, paddle.leftmost,
             paddle.rightmost, game.paddleIsSolid());
    for (const ObjectState& object : game.objects())
        seen.add(object.position, object.damage, object.present, object.travelled);
    for (const FallingDrop& drop : game.drops())
        seen.add(drop.position, drop.powerUp, drop.size, drop.stride, drop.helps, drop.magnetic);
    for (const Missile& missile : game.missiles())
        seen.add(missile.position, missile.velocity);
    for (const ActiveEffect& effect : game.activeEffects())
        seen.add(effect.powerUp, effect.secondsLeft);
}

inline void observeOwnParts(StateHash& seen, const Helix& game)
{
    seen.add(game.turn(), game.lowestY(), game.floorsPassed(), game.streak());
    for (int row = 0; row < game.tower().rows(); ++row)
        seen.add(game.floorShift(row));
}

inline void observe(StateHash& seen, const Game& game)
{
    seen.add(game.hash(), game.time(), game.bricks().version(), game.bricks().breakableLeft());
    for (const Ball& ball : game.balls()) {
        seen.add(ball.position, ball.velocity, ball.held, ball.colorOf, ball.nudges,
                 ball.stalledSince, ball.paddleTick, ball.id, ball.offset, ball.release, ball.zone,
                 ball.floater, ball.floaterTick);
    }
    for (const Event& event : game.events()) {
        seen.add(event.type, event.time, event.ball, event.position, event.velocity, event.surface,
                 event.normal, event.cell.column, event.cell.row, event.tile, event.object,
                 event.powerUp);
        if (event.group >= 0 || event.trigger >= 0)
            seen.add(event.group, event.trigger);
    }
    if (const auto* breakout = dynamic_cast<const Breakout*>(&game))
        observeOwnParts(seen, *breakout);
    else
        observeOwnParts(seen, dynamic_cast<const Helix&>(game));
}

/// Calls `afterTick(game)` as it goes.
template <typename AfterTick>
void playThrough(const Replay& replay, AfterTick afterTick)
{
    const auto game = replay.newGame();
    while (game->tick() < replay.ticks() && game->outcome() == Outcome::Running) {
        replay.applyChanges(*game);
        game->step(replay.inputAt(game->tick()));
        afterTick(*game);
    }
}

/// One number for what was seen after every tick.
inline uint64_t courseOf(const Replay& replay)
{
    StateHash seen;
    playThrough(replay, [&](const Game& game) { observe(seen, game); });
    return seen.value();
}

} // namespace carom::test
