#include "core/game/replay/TesterGame.h"

#include "core/game/replay/GameStart.h"

#include <utility>

namespace carom {
namespace {

Replay onLevel(const Replay& play, const Pack& pack, Difficulty difficulty)
{
    Replay start = startOf(pack, pack.levels.front(), play.seed, difficulty);
    start.ball = play.ball;
    start.rulesVersion = play.rulesVersion;
    start.carriedScore = play.carriedScore;
    start.carriedLives = play.carriedLives;
    return start;
}

} // namespace

TesterGame TesterGame::of(Replay replay)
{
    const Shared level(std::exchange(replay.pack, {}));
    replay.hashes = {};
    return {.level = level, .play = std::move(replay)};
}

std::unique_ptr<Game> TesterGame::newGame(const Pack& pack) const
{
    return onLevel(play, pack, difficulty).newGame();
}

Replay TesterGame::replay() const
{
    Replay whole = onLevel(play, *level, difficulty);
    whole.changes = play.changes;
    whole.lastHash = play.lastHash;
    for (const auto game = whole.newGame();
         game->tick() < play.ticks() && game->outcome() == Outcome::Running;) {
        whole.applyChanges(*game);
        const Input input = play.inputAt(game->tick());
        game->step(input);
        whole.addTick(input, *game);
    }
    return whole;
}

} // namespace carom
