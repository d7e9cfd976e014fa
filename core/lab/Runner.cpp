#include "core/lab/Runner.h"

#include "core/game/GameList.h"
#include "core/lab/Playing.h"

namespace carom {

Results Results::traced(const Trial& trial)
{
    return {{}, Traces(*makeGame(trial.pack, trial.level(), 0))};
}

Results Results::tallied(const Trial& trial)
{
    return {{}, Traces(*makeGame(trial.pack, trial.level(), 0), Traces::Detail::EventsOnly)};
}

bool Results::extend(const Trial& trial, int count, const Effort& effort)
{
    const int first = int(games.size());
    if (count <= first)
        return true;
    games.resize(count);
    // Each is made by its own thread, so that no two share a cache line.
    std::vector<std::unique_ptr<Traces>> shares(jobsFor(count - first, effort));
    const bool done = playEach(first, count, effort, [&](int index, int job) {
        const uint64_t seed = trial.seed + uint64_t(index);
        const auto game = makeGame(trial.pack, trial.level(), seed);
        if (traces && !shares[job])
            shares[job] = std::make_unique<Traces>(*game, traces->detail());
        games[index] =
            playGame(*game, trial.player, seed, trial.seconds, shares[job].get(), effort.stop);
    });
    if (!done) {
        games.resize(first);
        return false;
    }
    for (const auto& share : shares) {
        if (share)
            traces->add(*share);
    }
    return true;
}

std::optional<Summary> playtest(const Trial& trial, const Effort& effort)
{
    return playtestUntil(trial, {}, effort);
}

std::optional<Summary> playtestUntil(const Trial& trial,
                                     const std::function<bool(const Summary&)>& isClear,
                                     const Effort& effort)
{
    constexpr int firstGames = 24;
    Results results;
    for (int64_t count = isClear ? firstGames : trial.games;; count *= 2) {
        if (!results.extend(trial, int(std::min<int64_t>(count, trial.games)), effort))
            return std::nullopt;
        if (const Summary summary = results.summary(); count >= trial.games || isClear(summary))
            return summary;
    }
}

} // namespace carom
