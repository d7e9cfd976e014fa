#include "core/lab/suggest/Suggest.h"

#include "core/checks/Checks.h"
#include "core/lab/design/Dial.h"
#include "core/lab/suggest/Differences.h"
#include "core/lab/suggest/Tweaks.h"

#include <cmath>
#include <set>

namespace carom {
namespace {

using Wish = SuggestRequest::Wish;

constexpr size_t mostSteps = 80;
constexpr size_t mostStepsOfATheme = 14;

class Suggester {
public:
    Suggester(const Pack& pack, const Level& level, const SuggestRequest& request,
              const SearchOptions& options)
        : m_pack(pack.withOnly(level)), m_level(level), m_request(request), m_options(options),
          m_kinds(pack), m_tweaks(tweaksOf(pack.settingsOf(level).mode)), m_bench(options, 0),
          m_random(options.trial.seed)
    {
        m_aim.before = m_bench.play(m_pack, 1000);
        m_known = problemsOf(level);
        aim();
    }

    std::vector<Proposal> run(const ProposalSink& found)
    {
        std::vector<Proposal> offered;
        std::vector<Proposal> missed;
        const auto offer = [&](Proposal proposal) {
            proposal.index = int(offered.size());
            offered.push_back(std::move(proposal));
            if (found)
                found(offered.back());
        };
        // With none in reach after as many tries as are wanted, more tries are in vain.
        for (int theme = 0; std::ssize(offered) < m_request.count &&
                            theme < (offered.empty() ? 1 : 3) * m_request.count + 2;
             ++theme) {
            const Proposal proposal = attempt(theme);
            if (m_bench.stopped())
                return offered;
            const auto isSame = [&](const Proposal& other) {
                return other.level.layout == proposal.level.layout &&
                       other.level.drops == proposal.level.drops &&
                       other.level.randomDrops == proposal.level.randomDrops &&
                       other.level.objects == proposal.level.objects &&
                       other.level.spin == proposal.level.spin;
            };
            if (proposal.changes.empty() || std::ranges::any_of(offered, isSame) ||
                std::ranges::any_of(missed, isSame))
                continue;
            if (proposal.reached)
                offer(proposal);
            else
                missed.push_back(proposal);
        }
        std::ranges::stable_sort(
            missed, {}, [&](const Proposal& proposal) { return std::abs(missOf(proposal.after)); });
        for (size_t next = 0; next < missed.size() && std::ssize(offered) < m_request.count; ++next)
            offer(missed[next]);
        return offered;
    }

private:
    bool isAboutTime() const
    {
        return m_request.wish == Wish::Shorter || m_request.wish == Wish::LessWaiting;
    }
    double missOf(const Summary& summary) const { return m_aim.measure(summary) - m_aim.target; }

    void aim()
    {
        const double now = m_aim.before.winRate();
        const double moved = std::floor(100 * (now + (m_request.wish == Wish::Easier ? 1 : -1) *
                                                         SuggestRequest::stride) +
                                        0.5) /
                             100;
        m_shownTarget = m_aim.target =
            m_request.wish == Wish::WinRate
                ? m_request.winRate
                : std::clamp(moved, std::min(now, 0.02), std::max(now, 0.99));
        if (!isAboutTime())
            return;
        // Less time counts as easier.
        const auto time =
            m_request.wish == Wish::Shorter ? &Summary::medianSeconds : &Summary::medianLastThree;
        const double was = std::max((m_aim.before.*time).value_or(m_options.trial.seconds), 0.1);
        m_aim.measure = [time, was](const Summary& summary) {
            return -(summary.*time).value_or(2 * was) / was;
        };
        m_aim.target = m_request.wish == Wish::Shorter ? -0.8 : -0.65;
        m_aim.tolerance = m_request.wish == Wish::Shorter ? 0.04 : 0.1;
        m_shownTarget = -m_aim.target * was;
        Trial trial = m_options.trial;
        trial.pack = m_pack;
        Results results = Results::tallied(trial);
        results.extend(trial, trial.games / 2 + 1, m_options.effort);
        m_leftLast = results.traces->heatMap(HeatKind::LeftLast).values;
    }

    std::multiset<std::string> problemsOf(const Level& level) const
    {
        std::multiset<std::string> codes;
        for (const Finding& finding :
             checkLevel(m_pack, level, m_options.effort.stop).value_or(std::vector<Finding>()))
            codes.insert(finding.problem.code);
        return codes;
    }

    /// Row by row, or round the middle, in either direction; or first what is left last.
    Draft::Order anyOrder()
    {
        const CellGrid& layout = m_level.layout;
        if (m_request.wish == Wish::LessWaiting && m_leftLast.size() == layout.tiles().size())
            return
                [this, layout](Cell cell) { return -m_leftLast[layout.indexOf(cell)].value_or(0); };
        const Vec2 weights =
            anyOf(std::array{Vec2(0.01, 1), Vec2(1, 0.01), Vec2(1, 1)}, m_random) * m_random.sign();
        const double middleRow = weights.x == weights.y ? (layout.rows() - 1) / 2.0 : 0;
        return [=](Cell cell) {
            return weights.x * std::abs(cell.column - (layout.columns() - 1) / 2.0) +
                   weights.y * std::abs(cell.row - middleRow);
        };
    }

    /// Each has one more edit than the one before: first of the theme's kind, and then of the
    /// surest kinds by turns.
    std::vector<Level> stepsFrom(const Level& start, const std::vector<Tweak>& tweaks, int theme)
    {
        Draft draft(m_pack, m_kinds, m_level, start, anyOrder(), m_random.bits());
        std::vector steps{start};
        const auto add = [&](Tweak tweak) {
            for (int tries = 0; tries < 3 && !m_bench.stopped() && tweak(draft); ++tries) {
                if (std::ranges::includes(m_known, problemsOf(draft.level)) &&
                    countBricks(m_pack, draft.level).winnable()) {
                    steps.push_back(draft.level);
                    return true;
                }
                draft.level = steps.back();
                draft.shunLast();
            }
            return false;
        };
        const Tweak own = tweaks[tweaks.size() - 1 - size_t(theme) % tweaks.size()];
        // A theme that comes round again leaves more to the others.
        for (size_t count = 0;
             count < mostStepsOfATheme / (1 + size_t(theme) / tweaks.size()) && add(own);)
            ++count;
        std::vector<Tweak> left(tweaks.rbegin(), tweaks.rend());
        for (size_t turn = 0; !left.empty() && steps.size() < mostSteps; ++turn) {
            if (const size_t place = turn % std::min<size_t>(left.size(), 3); !add(left[place]))
                left.erase(left.begin() + ptrdiff_t(place));
        }
        return steps;
    }

    std::pair<Level, Summary> dial(const Level& start, int theme)
    {
        const std::vector<Level> easier =
            stepsFrom(start, isAboutTime() ? m_tweaks.quicker : m_tweaks.easier, theme);
        const std::vector<Level> harder =
            isAboutTime()
                ? std::vector{start}
                : stepsFrom(start, m_sharpens ? m_tweaks.sharper : m_tweaks.harder, theme);
        const auto levelAt = [&](int step) -> const Level& {
            return step < 0 ? easier[-step] : harder[step];
        };
        const auto [step, summary] =
            Dial(
                m_bench, m_aim, [&](int at) { return m_pack.withOnly(levelAt(at)); },
                1 - int(easier.size()), int(harder.size()) - 1)
                .exactStep(2000);
        return {levelAt(step), summary};
    }

    Proposal attempt(int theme)
    {
        Level start = m_level;
        // A level that is on target already has to be taken off it, to come back another way.
        if (std::abs(missOf(m_aim.before)) < 1.5 * m_aim.tolerance) {
            const std::vector<Level> steps =
                stepsFrom(start, theme % 2 == 0 ? m_tweaks.harder : m_tweaks.easier, theme / 2);
            start = steps[std::min<size_t>(4, steps.size() - 1)];
        }
        auto [level, summary] = dial(start, theme);
        if (!m_sharpens && !isAboutTime() && !m_tweaks.sharper.empty() &&
            missOf(summary) > m_aim.tolerance) {
            m_sharpens = true;
            const auto sharper = dial(start, theme);
            m_sharpens = std::abs(missOf(sharper.second)) < missOf(summary);
            if (m_sharpens)
                std::tie(level, summary) = sharper;
        }
        // One edit may have been too large a step, which smaller ones of another kind make up for.
        if (const double miss = std::abs(missOf(summary));
            miss > 0.7 * m_aim.tolerance && miss < 3 * m_aim.tolerance) {
            if (const auto again = dial(level, theme + 2); std::abs(missOf(again.second)) < miss)
                std::tie(level, summary) = again;
        }
        if (level.targetWinRate && !isAboutTime() && m_options.difficulty == Difficulty::Normal)
            keepTarget(level, m_aim.target, m_options.trial.player.name);
        return {0,
                level,
                m_shownTarget,
                m_aim.before,
                summary,
                m_aim.isMetBy(summary),
                differences(m_pack, m_level, level)};
    }

    Pack m_pack;
    const Level& m_level;
    const SuggestRequest& m_request;
    const SearchOptions& m_options;
    KindRoles m_kinds;
    const Tweaks& m_tweaks;
    Bench m_bench;
    Random m_random;
    Aim m_aim;
    double m_shownTarget = 0;
    bool m_sharpens = false;
    std::multiset<std::string> m_known; ///< The problems that the level has already.
    std::vector<std::optional<double>> m_leftLast;
};

} // namespace

std::vector<Proposal> suggest(const Pack& pack, const Level& level, const SuggestRequest& request,
                              const SearchOptions& options, const ProposalSink& found)
{
    return countBricks(pack, level).winnable() ? Suggester(pack, level, request, options).run(found)
                                               : std::vector<Proposal>();
}

} // namespace carom
