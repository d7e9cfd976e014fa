#include "core/game/replay/GameStart.h"

#include "core/edits/PackEdits.h"

namespace carom {

Replay startOf(const Pack& pack, const Level& level, uint64_t seed, Difficulty difficulty)
{
    Replay start{pack.withOnly(atDifficulty(pack, level, difficulty)), seed};
    forgetOrigins(start.pack);
    start.pack.players.clear();
    start.pack.levels.front().targetPlayer.clear();
    return start;
}

Replay startOf(const Pack& pack, const PackRun& run, uint64_t seed)
{
    Replay start = startOf(pack, pack.levels[run.level()], seed, run.difficulty());
    start.carriedScore = run.standing().score;
    start.carriedLives = run.standing().lives;
    return start;
}

} // namespace carom
