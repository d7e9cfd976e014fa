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
    game->carryOver(carriedScore, carriedLives);
    if (ball)
        game->placeBall(*ball);
    return game;
}

void Replay::applyChanges(Game& game) const
{
    for (const Change& change : std::ranges::equal_range(changes, game.tick(), {}, &Change::tick))
        change.applyTo(game);
}

void Replay::addTick(const Input& input, const Game& game)
{
    if (inputs.empty() || inputs.back().input != input)
        inputs.push_back({0, input});
    inputs.back().end = game.tick();
    if (game.tick() % ticksPerSecond == 0)
        hashes.push_back(game.hash());
}

bool Replay::contradicts(const Game& game) const
{
    return game.tick() % ticksPerSecond == 0 &&
           hashes.at(game.tick() / ticksPerSecond - 1) != game.hash();
}

} // namespace carom
