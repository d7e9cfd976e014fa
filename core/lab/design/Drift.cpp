#include "core/lab/design/Drift.h"

#include "core/lab/Tuning.h"

#include <cmath>

namespace carom {
namespace {

/// How far beyond the tolerance it is, in standard errors.
double excessOf(const Summary& summary, double target)
{
    return (std::abs(summary.winRate() - target) - Tuned::tolerance) /
           std::sqrt(std::max(target * (1 - target), 0.04) / summary.games);
}

std::string percentOf(double share)
{
    return numberText(std::floor(100 * share + 0.5));
}

} // namespace

std::optional<DriftChecker::Played> DriftChecker::wantedOf(const Pack& pack, const Level& level)
{
    if (!level.targetWinRate || !countBricks(pack, level).winnable())
        return std::nullopt;
    Played wanted{Trial::of(pack, level), *level.targetWinRate};
    wanted.trial.games = 1500;
    if (const auto saved = std::ranges::find(pack.players, level.targetPlayer, &SavedPlayer::name);
        saved != pack.players.end())
        wanted.trial.player = {saved->name, saved->skill};
    else if (std::ranges::count(playerNames(), level.targetPlayer) > 0)
        wanted.trial.player = {level.targetPlayer};
    return wanted;
}

const DriftChecker::Played* DriftChecker::find(const Played& wanted) const
{
    const auto found = std::ranges::find_if(m_played, [&](const Played& played) {
        return played.target == wanted.target && played.trial.level() == wanted.trial.level() &&
               played.trial == wanted.trial;
    });
    return found == m_played.end() ? nullptr : &*found;
}

std::vector<Finding> DriftChecker::known(const Pack& pack) const
{
    std::vector<Finding> findings;
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        const auto wanted = wantedOf(pack, pack.levels[level]);
        const Played* played = wanted ? find(*wanted) : nullptr;
        if (!played || excessOf(played->summary, played->target) <= 2)
            continue;
        findings.push_back(
            {.problem =
                 {.code = "off-target",
                  .message =
                      {CAROM_TR(
                           "it has drifted from its target: %3 wins %1 of 100 games, and should win %2"),
                       {percentOf(played->summary.winRate()), percentOf(played->target),
                        played->trial.player.name}},
                  .severity = Severity::Warning,
                  .level = level + 1,
                  .key = "targetWinRate"},
             .fix = Fix{CAROM_TR("Drop the Target"), [](Pack& whole, int index) {
                            whole.levels[index].targetWinRate.reset();
                            whole.levels[index].targetPlayer.clear();
                            return Result<void>();
                        }}});
    }
    return findings;
}

std::optional<std::vector<Finding>> DriftChecker::check(const Pack& pack, const Effort& effort)
{
    std::vector<Played> needed;
    for (const Level& level : pack.levels) {
        auto wanted = wantedOf(pack, level);
        if (!wanted)
            continue;
        if (!find(*wanted)) {
            const auto summary = playtestUntil(
                wanted->trial,
                [&](const Summary& soFar) {
                    return soFar.games >= 300 && excessOf(soFar, wanted->target) > 4;
                },
                effort);
            if (!summary)
                return std::nullopt;
            m_played.push_back({wanted->trial, wanted->target, *summary});
        }
        needed.push_back(*find(*wanted));
    }
    m_played = std::move(needed);
    return known(pack);
}

} // namespace carom
