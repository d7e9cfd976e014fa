#include "core/lab/suggest/Suggest.h"

#include "core/lab/suggest/Differences.h"
#include "core/lab/suggest/VariantFinder.h"

#include <cmath>

namespace carom {
namespace {

using Wish = SuggestRequest::Wish;

/// What to look for, and the target as the designer is told it.
struct Errand {
    VariantFinder::Brief brief;
    double target = 0;
};

Errand winRateErrand(const SuggestRequest& request, const Summary& now, GameMode mode)
{
    const int lean = request.wish == Wish::WinRate ? 0 : request.wish == Wish::Easier ? -1 : 1;
    const double rate = now.winRate();
    const double moved = std::floor(100 * (rate - lean * SuggestRequest::stride) + 0.5) / 100;
    // The last few points at either end would take edits by the dozen.
    const double target =
        lean == 0 ? request.winRate : std::clamp(moved, std::min(rate, 0.03), std::max(rate, 0.97));
    return {{{target, easeOf, now}, now, tweaksOf(mode).easier, tweaksOf(mode).harder, lean},
            target};
}

/// First what is left last.
Draft::Order lastBricksFirst(const Pack& alone, const SearchOptions& options)
{
    Trial trial = options.trial;
    trial.pack = alone;
    Results results = Results::tallied(trial);
    results.extend(trial, trial.games / 2 + 1, options.effort);
    const CellGrid& layout = alone.levels.front().layout;
    const auto leftLast = results.traces->heatMap(HeatKind::LeftLast).values;
    if (leftLast.size() != layout.tiles().size())
        return {};
    return [=](Cell cell) { return -leftLast[layout.indexOf(cell)].value_or(0); };
}

/// Less time counts as easier.
Errand timeErrand(Wish wish, const Pack& alone, const Summary& now, const SearchOptions& options)
{
    const bool whole = wish == Wish::Shorter;
    const auto time = whole ? &Summary::medianSeconds : &Summary::medianLastThree;
    const double was = std::max((now.*time).value_or(options.trial.seconds), 0.1);
    const Aim aim{whole ? -0.8 : -0.65,
                  [=](const Summary& summary) { return -(summary.*time).value_or(2 * was) / was; },
                  now, whole ? 0.04 : 0.1};
    return {{.aim = aim,
             .now = now,
             .easier = tweaksOf(alone.settingsOf(alone.levels.front()).mode).quicker,
             .lean = -1,
             .order = whole ? Draft::Order() : lastBricksFirst(alone, options)},
            -aim.target * was};
}

bool playsTheSame(const Level& one, const Level& other)
{
    return one.layout == other.layout && one.drops == other.drops &&
           one.randomDrops == other.randomDrops && one.objects == other.objects &&
           one.spin == other.spin;
}

} // namespace

std::vector<Proposal> suggest(const Pack& pack, const Level& level, const SuggestRequest& request,
                              const SearchOptions& options, const ProposalSink& found)
{
    if (!countBricks(pack, level).winnable())
        return {};
    const Pack alone = pack.withOnly(level);
    Bench bench(options, 0);
    const Summary now = bench.play(alone, 600);
    const auto [brief, target] = request.isAboutTime()
                                     ? timeErrand(request.wish, alone, now, options)
                                     : winRateErrand(request, now, pack.settingsOf(level).mode);
    VariantFinder finder(pack, level, bench, brief, options.trial.seed);

    std::vector<Proposal> offered;
    std::vector<Proposal> reserves;
    const auto offer = [&](Proposal proposal) {
        proposal.index = int(offered.size());
        offered.push_back(std::move(proposal));
        if (found)
            found(offered.back());
    };
    // With none in reach after as many tries as are wanted, more tries are in vain.
    for (int tries = 0; std::ssize(offered) < request.count &&
                        tries < (offered.empty() ? 1 : 3) * request.count + 2;
         ++tries) {
        // The plain one is the quickest to find.
        auto variant = tries == 0 && !finder.isNearItsAim() ? finder.plain() : finder.themed();
        if (bench.stopped())
            return offered;
        if (!variant)
            break;
        const auto isSame = [&](const Proposal& other) {
            return playsTheSame(other.level, variant->level);
        };
        if (playsTheSame(level, variant->level) || std::ranges::any_of(offered, isSame) ||
            std::ranges::any_of(reserves, isSame))
            continue;
        if (level.targetWinRate && !request.isAboutTime() &&
            options.difficulty == Difficulty::Normal)
            keepTarget(variant->level, target, options.trial.player.name);
        const Proposal proposal{.level = variant->level,
                                .target = target,
                                .before = now,
                                .after = variant->summary,
                                .reached = brief.aim.isMetBy(variant->summary),
                                .edits = differences(pack, level, variant->level)};
        // One that only just reaches it may not do so on other seeds, and waits for better ones.
        if (proposal.reached && brief.aim.costOf(proposal.after) <= 0.75 * brief.aim.tolerance)
            offer(proposal);
        else
            reserves.push_back(proposal);
    }
    std::ranges::stable_sort(reserves, {}, [&aim = brief.aim](const Proposal& proposal) {
        return aim.costOf(proposal.after);
    });
    for (size_t next = 0; next < reserves.size() && std::ssize(offered) < request.count; ++next)
        offer(reserves[next]);
    return offered;
}

Level asNewLevel(const Proposal& variant)
{
    Level level = variant.level;
    level.name += " (" + std::to_string(variant.index + 1) + ')';
    level.origin = {};
    return level;
}

} // namespace carom
