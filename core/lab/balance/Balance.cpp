#include "core/lab/balance/Balance.h"

#include "core/lab/Runs.h"
#include "core/lab/balance/Smoothing.h"
#include "core/lab/design/Dial.h"
#include "core/lab/suggest/Differences.h"
#include "core/lab/suggest/VariantFinder.h"

#include <cmath>
#include <numeric>

namespace carom {
namespace {

constexpr int stepsARange = 200;
/// A level that is this near to its target is left as it is.
constexpr double nearEnough = 0.018;

/// One number of a level, with the ends at which it is easiest and hardest.
struct Knob {
    Axis axis;
    double own = 0;
    double easiest = 0;
    double hardest = 0;

    /// `turn` runs from -1 to 1.
    double turned(double turn) const
    {
        const double value =
            own + ((turn < 0 ? easiest : hardest) - own) * std::min(std::abs(turn), 1.0);
        return value == own || axis.from == axis.to
                   ? own
                   : axis.valueAt((value - axis.from) / (axis.to - axis.from), 100);
    }
};

class Balancer {
public:
    Balancer(Pack pack, BalanceRequest request, const SearchOptions& options)
        : m_pack(std::move(pack)), m_request(std::move(request)), m_options(options),
          m_bench(options, 0)
    {
    }

    std::optional<Balanced> run(const ProposalSink& found)
    {
        Balanced balanced;
        for (int index = 0; index < std::ssize(m_pack.levels); ++index) {
            Work& work = m_work.emplace_back(
                Work{m_pack.withOnly(m_pack.levels[index]), m_request.axes[index]});
            work.winnable = countBricks(m_pack, m_pack.levels[index]).winnable();
            work.before = work.winnable ? m_bench.play(work.alone, 600) : Summary();
        }
        balanced.order = betterOrder();
        balanced.reordered = m_request.mayReorder && !balanced.order.empty();
        if (balanced.reordered) {
            const std::vector<Work> old = m_work;
            std::ranges::transform(balanced.order, m_work.begin(),
                                   [&](int index) { return old[index]; });
        }
        inTurn([&](int index, const Aim& aim) { return sketch(m_work[index], aim); });
        smoothLeadingKnobs();
        inTurn([&](int index, const Aim& aim) {
            const Proposal& proposal = balanced.levels.emplace_back(finish(index, aim));
            if (found && !m_bench.stopped() && !m_request.ofRuns)
                found(proposal);
            return proposal.after.winRate();
        });
        if (m_request.ofRuns)
            confirmRuns(balanced.levels, found);
        return m_bench.stopped() ? std::nullopt : std::optional(std::move(balanced));
    }

private:
    struct Work {
        Pack alone;
        std::vector<Axis> axes;
        bool winnable = false;
        Summary before;
        bool staysAsItIs = false;
        std::vector<Knob> knobs;
        std::vector<double> wanted; ///< Of each knob, if all turn alike.

        Pack with(const std::vector<double>& values) const
        {
            Pack pack = alone;
            for (size_t knob = 0; knob < values.size(); ++knob) {
                if (values[knob] != axes[knob].valueIn(alone, alone.levels.front()))
                    applyValues(pack, 0, {&axes[knob], 1}, {&values[knob], 1});
            }
            return pack;
        }
        /// The last knob by one turn, and the others by another.
        std::vector<double> turned(double last, double others) const
        {
            std::vector<double> values;
            std::ranges::transform(knobs, std::back_inserter(values), [&](const Knob& knob) {
                return knob.turned(&knob == &knobs.back() ? last : others);
            });
            return values;
        }
    };

    /// `step` returns the win rate that it has left the level at, with those games played last.
    template <typename Step>
    void inTurn(Step step)
    {
        double passed = 1;
        for (int index = 0; index < std::ssize(m_work) && !m_bench.stopped(); ++index) {
            const double rate = step(index, Aim{std::min(m_request.curve[index] / passed, 1.0),
                                                easeOf, m_work[index].before});
            if (m_request.ofRuns && m_work[index].winnable) {
                passed = std::max(passed * rate, 1e-3);
                m_bench.carry(m_bench.survivors());
            }
        }
        m_bench.carry({});
    }

    /// The easiest level goes to the highest target, if that leaves clearly less to do.
    std::vector<int> betterOrder() const
    {
        std::vector<int> places;
        for (int index = 0; index < std::ssize(m_work); ++index) {
            if (m_work[index].winnable)
                places.push_back(index);
        }
        std::vector<int> levels = places;
        std::ranges::stable_sort(places, std::greater(),
                                 [&](int index) { return m_request.curve[index]; });
        std::ranges::stable_sort(levels, std::greater(),
                                 [&](int index) { return m_work[index].before.winRate(); });
        std::vector<int> order(m_work.size());
        std::iota(order.begin(), order.end(), 0);
        double gain = 0;
        for (size_t rank = 0; rank < places.size(); ++rank) {
            const auto missOf = [&](int level) {
                return std::abs(m_work[level].before.winRate() - m_request.curve[places[rank]]);
            };
            order[places[rank]] = levels[rank];
            gain += 0.75 * missOf(places[rank]) - missOf(levels[rank]) - 0.01;
        }
        return gain > 0 && !m_request.ofRuns ? order : std::vector<int>();
    }

    Knob knobOf(const Work& work, const Axis& axis)
    {
        const auto hardnessAt = [&](double value) {
            Pack pack = work.alone;
            applyValues(pack, 0, {&axis, 1}, {&value, 1});
            const Summary summary = m_bench.play(pack, 40);
            return summary.meanLivesLost / 100 - easeOf(summary);
        };
        const double own = *axis.valueIn(work.alone, work.alone.levels.front());
        const bool rises = hardnessAt(axis.to) > hardnessAt(axis.from);
        return {axis, std::clamp(own, std::min(axis.from, axis.to), std::max(axis.from, axis.to)),
                rises ? axis.from : axis.to, rises ? axis.to : axis.from};
    }

    double sketch(Work& work, const Aim& aim)
    {
        if (!work.winnable)
            return 1;
        for (const Axis& axis : work.axes)
            work.knobs.push_back(knobOf(work, axis));
        work.wanted = work.turned(0, 0);
        if (m_request.ofRuns || std::abs(work.before.winRate() - aim.target) < 0.06) {
            const Summary now = m_bench.play(work.alone, 2500);
            work.staysAsItIs = std::abs(now.winRate() - aim.target) <= nearEnough &&
                               work.with(work.wanted) == work.alone;
            if (work.staysAsItIs)
                return now.winRate();
        }
        if (work.knobs.size() > 1) {
            const auto valuesAt = [&](int step) {
                return work.turned(double(step) / stepsARange, double(step) / stepsARange);
            };
            work.wanted =
                valuesAt(Dial(
                             m_bench, aim, [&](int step) { return work.with(valuesAt(step)); },
                             -stepsARange, stepsARange)
                             .roughStep());
        }
        return aim.target;
    }

    void smoothLeadingKnobs()
    {
        std::map<const Setting*, std::vector<std::pair<Work*, size_t>>> shared;
        for (Work& work : m_work) {
            for (size_t knob = 0; knob + 1 < work.knobs.size(); ++knob) {
                work.knobs[knob].own = work.wanted[knob];
                if (work.axes[knob].setting)
                    shared[work.axes[knob].setting].emplace_back(&work, knob);
            }
        }
        for (const auto& [setting, users] : shared) {
            std::vector<double> values;
            std::vector<double> weights;
            for (const auto& [work, knob] : users) {
                values.push_back(work->wanted[knob]);
                weights.push_back(work->staysAsItIs ? 1e6 : 1);
            }
            const std::vector<double> smooth = smoothed(values, weights);
            const auto [least, most] = std::ranges::minmax(values);
            const Axis grid{setting, least / 2, most * 2};
            for (size_t user = 0; user < users.size(); ++user) {
                Knob& knob = users[user].first->knobs[users[user].second];
                const double value =
                    smooth[user] == values[user]
                        ? values[user]
                        : grid.valueAt((smooth[user] - grid.from) / (grid.to - grid.from), 100);
                knob.own = std::clamp(value, std::min(knob.easiest, knob.hardest),
                                      std::max(knob.easiest, knob.hardest));
            }
        }
    }

    std::pair<Level, Summary> dial(const Work& work, const Aim& aim)
    {
        // The others turn too only once the last is at its end.
        const auto packAt = [&](int step) {
            const double turn = double(step) / stepsARange;
            return work.with(work.turned(turn, turn - std::clamp(turn, -1.0, 1.0)));
        };
        const int most = work.knobs.size() > 1 ? 2 * stepsARange : stepsARange;
        const auto [step, summary] = Dial(m_bench, aim, packAt, -most, most).exactStep(3000);
        return {packAt(step).levels.front(), summary};
    }

    /// A smooth value may be one that this level cannot bear. Then each knob is tried by itself.
    std::pair<Level, Summary> nearest(const Work& work, const Aim& aim)
    {
        const auto missOf = [&](const std::pair<Level, Summary>& found) {
            return std::abs(found.second.winRate() - aim.target) +
                   (aim.isDull(found.second) ? 1 : 0);
        };
        auto best = dial(work, aim);
        for (size_t knob = work.knobs.size();
             work.knobs.size() > 1 && knob > 0 && !aim.isMetBy(best.second); --knob) {
            const Axis& axis = work.axes[knob - 1];
            const auto found =
                dial({.alone = work.alone, .axes = {axis}, .knobs = {knobOf(work, axis)}}, aim);
            best = std::ranges::min(best, found, {}, missOf);
        }
        return best;
    }

    void edit(Proposal& proposal, const Aim& aim)
    {
        const Level start = proposal.level;
        const Tweaks& tweaks = tweaksOf(m_pack.settingsOf(start).mode);
        VariantFinder finder(m_pack, start, m_bench,
                             {aim, proposal.after, tweaks.easier, tweaks.harder},
                             m_options.trial.seed + uint64_t(proposal.index));
        std::optional variant = finder.plain();
        for (int tries = 0; variant; ++tries) {
            if (aim.costOf(variant->summary) < aim.costOf(proposal.after)) {
                proposal.level = variant->level;
                proposal.after = variant->summary;
            }
            variant = tries < 2 && !aim.isMetBy(proposal.after) ? finder.themed() : std::nullopt;
        }
        proposal.edits = differences(m_pack, start, proposal.level);
    }

    Proposal finish(int index, const Aim& aim)
    {
        const Work& work = m_work[index];
        Proposal proposal{index, work.alone.levels.front(), m_request.curve[index], work.before};
        if (!work.winnable) {
            proposal.edits.push_back({CAROM_TR("It has nothing to win, and stays as it is")});
            return proposal;
        }
        if (work.staysAsItIs || work.knobs.empty())
            proposal.after = m_bench.play(work.alone, 3000);
        else
            std::tie(proposal.level, proposal.after) = nearest(work, aim);
        for (const Axis& axis : work.axes) {
            const double from = *axis.valueIn(work.alone, work.alone.levels.front());
            if (const double to = *axis.valueIn(work.alone, proposal.level); to != from)
                proposal.retunings.push_back({axis, from, to});
        }
        if (m_request.mayEdit && !work.staysAsItIs &&
            (work.knobs.empty() || !aim.isMetBy(proposal.after)))
            edit(proposal, aim);
        proposal.reached = aim.isMetBy(proposal.after);
        if (m_options.difficulty == Difficulty::Normal && !m_request.ofRuns)
            keepTarget(proposal.level, aim.target, m_options.trial.player.name);
        return proposal;
    }

    /// The target that a level keeps is its rate with fresh lives, since that can be checked by
    /// itself.
    void confirmRuns(std::vector<Proposal>& proposals, const ProposalSink& found)
    {
        const auto runsOf = [&](const auto& levelOf) {
            const Trial& each = m_options.trial;
            RunTrial trial{m_pack,         each.player,  each.seed + (uint64_t{1} << 60U),
                           3 * each.games, each.seconds, m_options.difficulty};
            std::ranges::transform(proposals, trial.pack.levels.begin(), levelOf);
            return playRuns(trial, m_options.effort).value_or(RunSummary());
        };
        const RunSummary before = runsOf(
            [&](const Proposal& proposal) { return m_work[proposal.index].alone.levels.front(); });
        const RunSummary after = runsOf(&Proposal::level);
        for (size_t leg = 0; leg < after.levels.size() && !m_bench.stopped(); ++leg) {
            Proposal& proposal = proposals[after.levels[leg].level];
            const auto count = [&](Summary& summary, const RunSummary& runs) {
                summary.games = runs.games;
                summary.won = runs.levels[leg].passed;
                summary.timedOut = runs.levels[leg].timedOut;
                summary.lost = summary.games - summary.won - summary.timedOut;
            };
            count(proposal.before, before);
            count(proposal.after, after);
            proposal.reached =
                std::abs(proposal.after.winRate() - proposal.target) <= Tuned::tolerance + 1e-12;
            if (m_options.difficulty == Difficulty::Normal)
                keepTarget(proposal.level,
                           m_bench.play(m_pack.withOnly(proposal.level), 2000).winRate(),
                           m_options.trial.player.name);
        }
        if (found && !m_bench.stopped())
            std::ranges::for_each(proposals, found);
    }

    Pack m_pack;
    BalanceRequest m_request;
    const SearchOptions& m_options;
    Bench m_bench;
    std::vector<Work> m_work;
};

} // namespace

std::optional<Balanced> balance(const Pack& pack, const BalanceRequest& request,
                                const SearchOptions& options, const ProposalSink& found)
{
    return Balancer(pack, request, options).run(found);
}

} // namespace carom
