#include "core/lab/Runs.h"

#include "core/game/PackRun.h"
#include "core/lab/Playing.h"

namespace carom {

int RunSummary::timedOut() const
{
    int runs = 0;
    for (const Leg& leg : levels)
        runs += leg.timedOut;
    return runs;
}

std::optional<RunSummary> playRuns(const RunTrial& trial, const Effort& effort)
{
    RunSummary summary{trial.games};
    const auto start = PackRun::start(trial.pack, trial.difficulty, trial.firstLevel);
    if (!start)
        return summary;

    struct End {
        size_t leg = 0;
        Outcome outcome = Outcome::Running;
    };
    std::vector<End> ends(size_t(trial.games));
    const bool done = playEach(0, trial.games, effort, [&](int index, int /*job*/) {
        End& end = ends[index];
        for (PackRun run = *start;; run.advance(), ++end.leg) {
            const uint64_t seed = trial.seed + uint64_t(index) + (uint64_t{end.leg} << 32U);
            const auto game = run.newGame(trial.pack, seed);
            end.outcome =
                playGame(*game, trial.player, seed, trial.seconds, nullptr, effort.stop).outcome;
            if (end.outcome != Outcome::Won || !run.nextLevel())
                return;
            run.finishLevel(Standing::of(*game));
        }
    });
    if (!done)
        return std::nullopt;

    for (const int level : winnableLevels(trial.pack)) {
        if (level >= trial.firstLevel)
            summary.levels.push_back({level});
    }
    for (const auto& [last, outcome] : ends) {
        for (size_t leg = 0; leg <= last; ++leg) {
            ++summary.levels[leg].reached;
            summary.levels[leg].passed += leg < last || outcome == Outcome::Won ? 1 : 0;
        }
        summary.levels[last].timedOut += outcome == Outcome::Running ? 1 : 0;
    }
    return summary;
}

} // namespace carom
