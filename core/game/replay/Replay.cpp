#include "core/game/replay/Replay.h"

#include "core/game/GameList.h"

namespace carom {

void Replay::Change::applyTo(Game& game) const
{
    if (tuning)
        game.retune(*tuning, tuning->levels.front());
    if (grant != noTile)
        game.grant(grant);
    if (unlimitedLives)
        game.makeLivesUnlimited();
}

Input Replay::inputAt(int64_t tick) const
{
    const auto run = std::ranges::upper_bound(inputs, tick, {}, &Run::end);
    return run == inputs.end() ? Input() : run->input;
}

std::unique_ptr<Game> Replay::newGame() const
{
    auto game = makeGame(pack, pack.levels.front(), seed);
    game->setRulesVersion(rulesVersion);
    if (ball)
        game->placeBall(*ball);
    return game;
}

void Replay::applyChanges(Game& game) const
{
    for (const Change& change : std::ranges::equal_range(changes, game.tick(), {}, &Change::tick))
        change.applyTo(game);
}

} // namespace carom
