#include "core/lab/generate/Generate.h"

#include "core/checks/Checks.h"
#include "core/edits/PackEdits.h"
#include "core/game/GameList.h"
#include "core/lab/balance/Balance.h"
#include "core/lab/generate/Look.h"
#include "core/lab/generate/Maker.h"

#include <cmath>

namespace carom {
namespace {

constexpr int mostDrawings = 60;
constexpr double longestClearing = 110;

/// Of a few drawings, the one that the fewest changes of settings would bring to the target.
Result<Maker::Drawn> bestDrawing(Maker& maker, int place, double target,
                                 std::span<const Level> others, Bench& bench, Random& random)
{
    Result<Maker::Drawn> best =
        failure("unwinnable", {CAROM_TR("this pack's field has no room for another level")});
    const Maker::Audition audition = maker.audition();
    double least = 1e9;
    double hardness = 1 - target;
    for (int drawing = 0, candidates = 0;
         drawing < mostDrawings && candidates < audition.candidates && !bench.stopped();
         ++drawing) {
        // A motif that does not work out gives way to others.
        const auto drawn =
            maker.draw(drawing < mostDrawings / 3 ? place : place + drawing, hardness, random);
        if (!drawn || std::ranges::any_of(others, [&](const Level& other) {
                return similarity(other.layout, drawn->level.layout) > 0.7;
            }))
            continue;
        if (const auto findings = *checkLevel(maker.pack(), drawn->level); !findings.empty()) {
            if (!best)
                best = failure("unwinnable", findings.front().problem.message);
            continue;
        }
        const Summary summary = bench.play(maker.pack().withOnly(drawn->level), audition.games);
        const double slowness =
            std::max(summary.medianSeconds.value_or(0) / longestClearing - 1, 0.0) +
            10 * summary.timeOutRate();
        candidates += slowness == 0 || drawing >= mostDrawings / 4 ? 1 : 0;
        if (const double cost = std::abs(summary.winRate() - target) + 3 * slowness; cost < least) {
            least = cost;
            best = *drawn;
        }
        hardness = std::clamp(hardness + (summary.winRate() - target) / 2, 0.0, 1.0);
    }
    return best;
}

} // namespace

GameMode usualModeOf(const Pack& pack)
{
    std::map<GameMode, int> counts;
    for (const Level& level : pack.levels)
        ++counts[modeOf(pack, level)];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

Result<Generated> generate(const Pack& style, const GenerateRequest& request,
                           const SearchOptions& options,
                           const std::function<void(const Pack&, const Proposal&)>& found)
{
    const auto stopped = failure("stopped", {CAROM_TR("it was stopped")});
    const auto maker = makeMaker(request.mode, style, request.favourite, options.trial.seed);
    if (!maker)
        return tl::unexpected(maker.error());
    const Pack& palettes = (*maker)->pack();
    Bench bench(options, 1);
    Random random(options.trial.seed, Random::Stream::Drops);
    std::vector<Level> levels =
        request.favourite ? std::vector{*request.favourite} : std::vector<Level>();
    std::vector<Message> descriptions;
    for (int place = 0; place < std::ssize(request.curve); ++place) {
        auto drawn = bestDrawing(**maker, place, request.curve[place], levels, bench, random);
        if (bench.stopped())
            return stopped;
        if (!drawn)
            return tl::unexpected(drawn.error());
        if (const auto namesakes = std::ranges::count_if(
                levels,
                [&](const Level& other) { return other.name.starts_with(drawn->level.name); });
            namesakes > 0)
            drawn->level.name += ' ' + std::to_string(namesakes + 1);
        drawn->level.author = "Carom (program-made)";
        // Some games' formats have no place for it.
        if (!checkLevel(palettes, drawn->level)->empty())
            drawn->level.author.clear();
        levels.push_back(drawn->level);
        descriptions.push_back(drawn->description);
        if (found)
            found(palettes, {.index = place,
                             .level = drawn->level,
                             .target = request.curve[place],
                             .edits = {drawn->description}});
    }

    Generated generated{palettes};
    generated.pack.levels.assign(levels.end() - std::ssize(request.curve), levels.end());
    forgetOrigins(generated.pack);
    const auto take = [&](Proposal proposal) {
        proposal.edits.insert(proposal.edits.begin(), descriptions[proposal.index]);
        // Else it would be reported as having drifted from the start.
        if (!proposal.reached) {
            proposal.level.targetWinRate.reset();
            proposal.level.targetPlayer.clear();
        }
        generated.levels.push_back(proposal);
        if (found)
            found(palettes, proposal);
    };
    BalanceRequest onto{request.curve, axesToBalance(generated.pack, {}).value()};
    if (!levelsMayHaveSettings(generated.pack)) {
        onto.axes.assign(onto.axes.size(), {});
        onto.mayEdit = true;
    }
    balance(generated.pack, onto, options, take);
    if (bench.stopped())
        return stopped;
    std::ranges::transform(generated.levels, generated.pack.levels.begin(), &Proposal::level);
    return generated;
}

} // namespace carom
