#pragma once

#include "core/game/replay/GameStart.h"
#include "core/game/replay/TesterGame.h"
#include "core/players/Player.h"
#include "core/scene/Status.h"

namespace carom::test {

/// A game of a simulated player, rounded as a hand's is. `level` is an index.
inline TesterGame testerGame(const Pack& pack, int level, const Contestant& contestant,
                             uint64_t seed, double seconds = 600)
{
    Replay replay = startOf(pack, pack.levels[level], seed);
    const auto game = replay.newGame();
    const auto player = contestant.make(game->settings().mode, seed);
    const double step = targetStepOf(*game);
    while (hasTimeLeft(*game, seconds)) {
        Input input = player->decide(*game);
        if (input.target)
            input.target = roundedTarget(*input.target, step);
        game->step(input);
        replay.addTick(input, *game);
    }
    replay.lastHash = game->hash();
    TesterGame played = TesterGame::of(std::move(replay));
    played.number = level + 1;
    return played;
}

} // namespace carom::test
