#include "core/lab/design/Dial.h"

#include <cmath>

namespace carom {

double Aim::costOf(const Summary& summary) const
{
    return std::abs(missOf(summary)) + (isDull(summary) ? 1 : 0);
}

bool Aim::isDull(const Summary& summary) const
{
    const double was = before.medianSeconds.value_or(1e9);
    return summary.timeOutRate() > std::max(Tuned::mostTimeOuts, before.timeOutRate() + 0.02) ||
           (summary.winRate() < before.winRate() &&
            summary.medianSeconds > std::max(1.5 * was, was + 20));
}

bool Aim::isMetBy(const Summary& summary) const
{
    // A win rate has to hold as it is, without the time-outs that the search counts in.
    const double value = measure(summary) == easeOf(summary) ? summary.winRate() : measure(summary);
    return summary.games > 0 && std::abs(value - target) <= tolerance + 1e-12 && !isDull(summary);
}

void Dial::note(int step, const Summary& summary, int games)
{
    m_points[step].missSum += m_aim.missOf(summary) * games;
    m_points[step].games += games;
    // Nothing beyond a dull one is looked at again.
    if (step != 0 && m_aim.isDull(summary))
        (step > 0 ? m_most : m_least) =
            step > 0 ? std::min(m_most, step - 1) : std::max(m_least, step + 1);
}

std::vector<GameRecord> Dial::play(int step, int games)
{
    std::vector<GameRecord> records = m_bench.records(m_variant(step), games);
    note(step, Summary::of(records), games);
    return records;
}

double Dial::missAt(int step)
{
    if (!m_points.contains(step))
        play(step, probeGames);
    return m_points[step].miss();
}

void Dial::knowNear(const Summary& summary)
{
    // Its games count for less than their number, since it was picked for how they went.
    note(0, summary, 5 * probeGames);
    m_width = 4;
    m_crosses = true;
    m_startsNear = true;
}

int Dial::roughStep()
{
    if (m_startsNear)
        return rootNear(0);
    const int way = missAt(0) > 0 ? 1 : -1;
    const int end = way > 0 ? m_most : m_least;
    const auto isBeyond = [&](int step) {
        return missAt(step) * way <= 0 || step > m_most || step < m_least;
    };
    int near = 0;
    int far = 0;
    bool found = false;
    for (const double share : {0.12, 0.3, 0.6, 1.0}) {
        near = far;
        far = way * std::min(int(share * way * end) + 1, way * end);
        found = far != near && isBeyond(far);
        if (found)
            break;
    }
    m_width = std::max(std::abs(far - near), 2);
    for (int round = 0; found && round < 2 && std::abs(far - near) > 1; ++round) {
        const int middle = (near + far) / 2;
        (isBeyond(middle) ? far : near) = middle;
    }
    m_crosses = found && m_points[far].miss() * way <= 0;
    if (m_crosses)
        return rootNear((near + far) / 2);
    // Of those that are about as near, the one that changes least.
    const auto rank = [&](const auto& entry) {
        const auto& [step, point] = entry;
        return step > m_most || step < m_least
                   ? 1e9
                   : std::abs(point.miss()) + 0.02 * std::abs(step) / std::max(std::abs(end), 1);
    };
    return std::ranges::min_element(m_points, {}, rank)->first;
}

Dial::Line Dial::lineNear(int step) const
{
    double weights = 0, x = 0, y = 0, xx = 0, xy = 0;
    for (const auto& [other, point] : m_points) {
        const double away = double(other - step) / m_width;
        const double weight = point.games / ((1 + 2 * away * away) * (1 + 2 * away * away));
        weights += weight;
        x += weight * away;
        y += weight * point.miss();
        xx += weight * away * away;
        xy += weight * away * point.miss();
    }
    // Chance may make it seem flat, or to rise.
    const double slope =
        std::min((xy - x * y / weights) / std::max(xx - x * x / weights, 1e-9), -0.05);
    return {(y - slope * x) / weights, slope};
}

int Dial::rootNear(int step) const
{
    const auto [miss, slope] = lineNear(step);
    const double root = std::clamp(-miss / slope, -1.0, 1.0);
    return std::clamp(step + int(std::floor(root * m_width + 0.5)), m_least, m_most);
}

double Dial::likelyMiss(int step) const
{
    // Steps are uneven, so what its neighbours say counts as only so many games of its own.
    constexpr double hearsay = 600;
    const Point& own = m_points.at(step);
    return (own.missSum + hearsay * lineNear(step).miss) / (own.games + hearsay);
}

Dial::Found Dial::exactStep(int games, int mostParts)
{
    constexpr int parts = 5;
    constexpr int confirmingParts = 3;
    int step = roughStep();
    if (!m_crosses && std::abs(m_points[step].miss()) > 3 * m_aim.tolerance)
        return {step, Summary::of(play(step, games / 2))};
    std::optional<Found> best;
    double leastCost = 0;
    std::map<int, std::pair<int, std::vector<GameRecord>>> confirmations;
    for (int played = 1; !m_bench.stopped(); ++played) {
        auto& [held, records] = confirmations[step];
        ++held;
        std::ranges::copy(play(step, games / parts), std::back_inserter(records));
        const Found found{step, Summary::of(records)};
        const double doubt = std::abs(likelyMiss(step)) / m_aim.tolerance;
        const double cost =
            std::max(2.4 * doubt, 1.4 * m_aim.costOf(found.summary) / m_aim.tolerance);
        const int next = cost <= 1 || played >= mostParts ? step : rootNear(step);
        if (held >= confirmingParts) {
            if (!best || best->step == step || cost < leastCost)
                std::tie(best, leastCost) = std::pair(found, cost);
            // The rate may jump here, or go no further.
            const bool isStuck = next == step && held >= parts && doubt > 0.7;
            if ((cost <= 1 && played >= parts) || isStuck || played >= mostParts)
                break;
        }
        step = next;
    }
    return best.value_or(Found{});
}

} // namespace carom
