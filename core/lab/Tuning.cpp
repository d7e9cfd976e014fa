#include "core/lab/Tuning.h"

#include <cmath>

namespace carom {
namespace {

/// A win rate need not run one way, so the whole range is looked at before it is halved.
constexpr int coarseSteps = 9;
constexpr int halvings = 6;
constexpr int attempts = 3;
/// Of the range. No win rate could tell finer values apart.
constexpr double finestParts = 1000;

using Found = std::function<void(const SweepPoint&)>;

std::optional<SweepPoint> pointAt(Trial trial, std::span<const Axis> axes,
                                  std::vector<double> values, const Effort& effort,
                                  const std::function<bool(const Summary&)>& isClear = {})
{
    applyValues(trial.pack, 0, axes, values);
    const auto summary = playtestUntil(trial, isClear, effort);
    return summary ? std::optional(SweepPoint{std::move(values), *summary}) : std::nullopt;
}

class Search {
public:
    Search(const Trial& trial, const Axis& axis, double target, const Effort& effort,
           const Found& found)
        : m_trial(trial), m_axis(axis), m_target(target), m_effort(effort), m_found(found)
    {
        const double own = axis.valueIn(trial.pack, trial.level()).value_or(axis.from);
        m_present = axis.to == axis.from
                        ? 0
                        : std::clamp((own - axis.from) / (axis.to - axis.from), 0.0, 1.0);
    }

    /// The value at which the target is met best, and whether the win rate crosses it.
    std::pair<double, bool> run()
    {
        const auto crossing = nearestCrossing();
        if (!crossing)
            return {nearestTried(), false};
        auto [near, far] = *crossing;
        const double side = missAt(near);
        for (int round = 0; round < halvings && side != 0; ++round) {
            const double middle = (near + far) / 2;
            (missAt(middle) * side > 0 ? near : far) = middle;
        }
        // Where the win rate jumps, or the setting is whole, an end is better than the middle.
        const double middle = (near + far) / 2;
        const double end = std::abs(missAt(near)) <= std::abs(missAt(far)) ? near : far;
        const bool smooth = side != 0 && std::abs(missAt(middle)) < std::abs(missAt(end)) + 0.01;
        return {m_axis.valueAt(smooth ? middle : end, finestParts), true};
    }

    std::vector<SweepPoint> tried;

private:
    /// Shares of the axis on both sides of it, the one nearer to the present value first.
    std::optional<std::pair<double, double>> nearestCrossing()
    {
        std::vector<double> shares{m_present};
        for (int step = 0; step < coarseSteps; ++step)
            shares.push_back(double(step) / (coarseSteps - 1));
        std::ranges::sort(shares);

        std::optional<std::pair<double, double>> nearest;
        double least = 2;
        for (size_t index = 0; index + 1 < shares.size(); ++index) {
            const auto [near, far] = shares[index] < m_present
                                         ? std::pair(shares[index + 1], shares[index])
                                         : std::pair(shares[index], shares[index + 1]);
            const double first = missAt(near);
            const double second = missAt(far);
            if (first * second > 0)
                continue;
            const double at = first == 0 ? near : near + (far - near) * first / (first - second);
            // One among time-outs is of no use, and so comes after all others.
            const bool tooLong = std::min(summaryAt(near).timeOutRate(),
                                          summaryAt(far).timeOutRate()) > Tuned::mostTimeOuts;
            if (const double away = std::abs(at - m_present) + (tooLong ? 0.999 : 0);
                away < least) {
                least = away;
                nearest = {near, far};
            }
        }
        return nearest;
    }

    /// The best few are played in full first, since a comparison that ended early is rough.
    double nearestTried()
    {
        constexpr size_t finalists = 3;
        const double own = m_axis.valueAt(m_present);
        const auto rank = [&](const SweepPoint& point) {
            return std::pair(std::max(std::abs(easeOf(point.summary) - m_target),
                                      std::abs(point.summary.winRate() - m_target)),
                             std::abs(point.values[0] - own));
        };
        std::ranges::sort(tried, {}, rank);
        const auto best = std::span(tried).first(std::min(finalists, tried.size()));
        for (SweepPoint& point : best) {
            if (point.summary.games < m_trial.games)
                point = pointAt(m_trial, {&m_axis, 1}, point.values, m_effort).value_or(point);
        }
        return std::ranges::min_element(best, {}, rank)->values[0];
    }

    Summary summaryAt(double share)
    {
        const std::vector values{m_axis.valueAt(share, finestParts)};
        if (const auto known = std::ranges::find(tried, values, &SweepPoint::values);
            known != tried.end())
            return known->summary;
        // By three and a half standard errors, since it is asked again and again.
        const auto isClear = [&](const Summary& soFar) {
            const double miss = easeOf(soFar) - m_target;
            return miss * miss * soFar.games >
                   3.5 * 3.5 * std::max(m_target * (1 - m_target), 0.05);
        };
        const auto point = pointAt(m_trial, {&m_axis, 1}, values, m_effort, isClear);
        if (point && m_found)
            m_found(*point);
        return tried.emplace_back(point.value_or(SweepPoint{values})).summary;
    }

    double missAt(double share) { return easeOf(summaryAt(share)) - m_target; }

    const Trial& m_trial;
    const Axis& m_axis;
    double m_target;
    const Effort& m_effort;
    const Found& m_found;
    double m_present; ///< The level's own value, as a share of the axis.
};

} // namespace

double easeOf(const Summary& summary)
{
    return summary.winRate() + std::max(summary.timeOutRate() - Tuned::mostTimeOuts / 2, 0.0);
}

std::vector<SweepPoint> sweep(const Trial& trial, std::span<const Axis> axes, const Effort& effort,
                              const std::function<void(const SweepPoint&)>& found)
{
    int64_t count = 1;
    for (const Axis& axis : axes)
        count *= axis.steps;
    std::vector<SweepPoint> points;
    for (int64_t index = 0; index < count; ++index) {
        std::vector<double> values;
        int64_t stride = count;
        for (const Axis& axis : axes) {
            stride /= axis.steps;
            values.push_back(axis.valueOf(int(index / stride % axis.steps)));
        }
        const auto point = pointAt(trial, axes, std::move(values), effort);
        if (!point)
            break;
        points.push_back(*point);
        if (found)
            found(*point);
    }
    return points;
}

std::optional<Tuned> tune(const Trial& trial, const Axis& axis, double winRate,
                          const Effort& effort, const Found& found)
{
    Trial unseen = trial;
    for (int attempt = 1;; ++attempt) {
        Search search(unseen, axis, winRate, effort, found);
        const auto [value, crosses] = search.run();
        // Twice the games, so that chance alone seldom fails a good value.
        unseen.seed += uint64_t(unseen.games);
        unseen.games *= 2;
        const auto confirmed = pointAt(unseen, {&axis, 1}, {value}, effort);
        if (!confirmed)
            return std::nullopt;
        const Summary& summary = confirmed->summary;
        const bool reached = std::abs(summary.winRate() - winRate) <= Tuned::tolerance + 1e-12 &&
                             summary.timeOutRate() <= Tuned::mostTimeOuts;
        // More games do not make a level shorter.
        const bool hopeless = !crosses || summary.timeOutRate() > 2 * Tuned::mostTimeOuts;
        if (reached || hopeless || attempt == attempts) {
            std::ranges::sort(search.tried, {}, &SweepPoint::values);
            return Tuned{confirmed->values[0], confirmed->summary, unseen.seed, reached,
                         std::move(search.tried)};
        }
    }
}

} // namespace carom
