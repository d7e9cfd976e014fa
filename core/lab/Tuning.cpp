#include "core/lab/Tuning.h"

#include "core/base/Text.h"
#include "core/edits/SettingEdits.h"

#include <cmath>

namespace carom {
namespace {

/// A win rate need not run one way, so the whole range is looked at before it is halved.
constexpr int coarseSteps = 9;
constexpr int halvings = 6;
constexpr int attempts = 3;

std::optional<SweepPoint> pointAt(Trial trial, std::span<const Axis> axes,
                                  std::vector<double> values, const Effort& effort)
{
    applyValues(trial.pack, 0, axes, values);
    const auto summary = playtest(trial, effort);
    return summary ? std::optional(SweepPoint{std::move(values), *summary}) : std::nullopt;
}

class Search {
public:
    Search(const Trial& trial, const Axis& axis, double target, const Effort& effort)
        : m_trial(trial), m_axis(axis), m_target(target), m_effort(effort)
    {
    }

    /// The share of the axis at which the target is met best, and whether the win rate crosses it.
    std::pair<double, bool> run()
    {
        std::vector<double> misses(coarseSteps);
        for (int step = 0; step < coarseSteps; ++step)
            misses[step] = missAt(double(step) / (coarseSteps - 1));
        const auto crossing =
            std::ranges::adjacent_find(misses, [](double a, double b) { return a * b < 0; });
        if (crossing == misses.end())
            return {m_best.second, false};
        double low = double(crossing - misses.begin()) / (coarseSteps - 1);
        double high = low + 1.0 / (coarseSteps - 1);
        for (int round = 0; round < halvings; ++round) {
            const double middle = (low + high) / 2;
            (missAt(middle) * *crossing > 0 ? low : high) = middle;
        }
        // Where the win rate jumps, or the setting is whole, the nearest that was tried is best.
        return {std::abs(missAt((low + high) / 2)) < m_best.first + 0.01 ? (low + high) / 2
                                                                         : m_best.second,
                true};
    }

    std::vector<SweepPoint> tried;

private:
    double missAt(double share)
    {
        const std::vector values{m_axis.valueAt(share)};
        auto known = std::ranges::find(tried, values, &SweepPoint::values);
        if (known == tried.end())
            known = tried.insert(
                tried.end(),
                pointAt(m_trial, {&m_axis, 1}, values, m_effort).value_or(SweepPoint{values}));
        const double miss = known->summary.winRate() - m_target;
        m_best = std::min(m_best, {std::abs(miss), share});
        return miss;
    }

    const Trial& m_trial;
    const Axis& m_axis;
    double m_target;
    const Effort& m_effort;
    std::pair<double, double> m_best{2, 0};
};

} // namespace

Result<Axis> Axis::parse(std::string_view text, bool withSteps)
{
    const auto refuse = [](Message message) { return failure("bad-value", std::move(message)); };
    const std::string key(text.substr(0, text.find('=')));
    const Setting* row = findSetting(key);
    if (!row) {
        std::vector<std::string> keys;
        for (const Setting& other : settingsTable())
            keys.push_back(other.key);
        const auto meant = nearMiss(key, keys);
        return refuse(meant ? Message{"there is no setting \"%1\"; did you mean \"%2\"?",
                                      {excerpt(key), *meant}}
                            : Message{"there is no setting \"%1\"", {excerpt(key)}});
    }
    if (row->type != ValueType::Number && row->type != ValueType::Integer)
        return refuse({"%1 is not a number, so it cannot be varied", {key}});
    std::vector<std::string_view> parts;
    for (std::string_view rest = text.substr(key.size()); !rest.empty();
         rest.remove_prefix(parts.back().size() + 1))
        parts.push_back(rest.substr(1, rest.find(':', 1) - 1));
    if (parts.size() != (withSteps ? 3 : 2))
        return refuse({"\"%1\" must have the form %2",
                       {excerpt(text), withSteps ? "KEY=FROM:TO:STEPS" : "KEY=FROM:TO"}});
    const double steps = withSteps ? parseNumber(parts[2]).value_or(0) : 2;
    if (steps < 1 || steps > mostSteps || steps != int(steps))
        return refuse({"STEPS must be a whole number from 1 to %1", {std::to_string(mostSteps)}});
    return row->parse(parts[0])
        .and_then([&](double first) {
            return row->parse(parts[1]).map([&](double last) {
                return Axis{row, first, last, int(steps)};
            });
        })
        .map_error([&](Problem problem) {
            problem.key = key;
            return problem;
        });
}

double Axis::valueAt(double share) const
{
    if (share <= 0 || share >= 1 || from == to)
        return setting->nearest(share <= 0 ? from : to);
    // To a millionth of the range or finer, so that 0.3 is not 0.30000000000000004.
    const double value = from + (to - from) * share;
    double scale = 1;
    while (std::abs(to - from) * scale < 1e6 && std::abs(value) * scale < 1e14 && scale < 1e15)
        scale *= 10;
    return setting->nearest(double(int64_t(value * scale + (value < 0 ? -0.5 : 0.5))) / scale);
}

void applyValues(Pack& pack, int level, std::span<const Axis> axes, std::span<const double> values)
{
    for (size_t axis = 0; axis < axes.size(); ++axis)
        changeSetting(pack, level, *axes[axis].setting, values[axis], Scope::Level);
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
                          const Effort& effort)
{
    Trial unseen = trial;
    for (int attempt = 1;; ++attempt) {
        Search search(unseen, axis, winRate, effort);
        const auto [share, crosses] = search.run();
        // Twice the games, so that chance alone seldom fails a good value.
        unseen.seed += uint64_t(unseen.games);
        unseen.games *= 2;
        const auto confirmed = pointAt(unseen, {&axis, 1}, {axis.valueAt(share)}, effort);
        if (!confirmed)
            return std::nullopt;
        const bool reached =
            std::abs(confirmed->summary.winRate() - winRate) <= Tuned::tolerance + 1e-12;
        if (reached || !crosses || attempt == attempts) {
            std::ranges::sort(search.tried, {}, &SweepPoint::values);
            return Tuned{confirmed->values[0], confirmed->summary, unseen.seed, reached,
                         std::move(search.tried)};
        }
    }
}

} // namespace carom
