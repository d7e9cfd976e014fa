#include "core/lab/design/Dial.h"

#include <cmath>

namespace carom {
namespace {

constexpr int probeGames = 200;

} // namespace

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

Summary Dial::play(int step, int games)
{
    const Summary summary = m_bench.play(m_variant(step), games);
    m_points[step].missSum += (m_aim.measure(summary) - m_aim.target) * games;
    m_points[step].games += games;
    // Nothing beyond a dull one is looked at again.
    if (step != 0 && m_aim.isDull(summary))
        (step > 0 ? m_most : m_least) =
            step > 0 ? std::min(m_most, step - 1) : std::max(m_least, step + 1);
    return summary;
}

double Dial::missAt(int step, int games)
{
    if (!m_points.contains(step))
        play(step, games);
    return m_points[step].miss();
}

int Dial::roughStep()
{
    const int way = missAt(0, probeGames) > 0 ? 1 : -1;
    const int end = way > 0 ? m_most : m_least;
    const auto isBeyond = [&](int step) {
        return missAt(step, probeGames) * way <= 0 || step > m_most || step < m_least;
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
    for (int round = 0; found && round < 3 && std::abs(far - near) > 1; ++round) {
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

int Dial::rootNear(int step) const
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
    const double root = std::clamp((x - y / slope) / weights, -1.0, 1.0);
    return std::clamp(step + int(std::floor(root * m_width + 0.5)), m_least, m_most);
}

Dial::Found Dial::exactStep(int games)
{
    constexpr int confirmations = 3;
    int step = roughStep();
    if (!m_crosses && std::abs(m_points[step].miss()) > 3 * m_aim.tolerance)
        return {step, play(step, games / 2)};
    play(step, games / 2);
    std::optional<Found> best;
    const auto missOf = [&](const Summary& summary) {
        return std::abs(m_aim.measure(summary) - m_aim.target) + (m_aim.isDull(summary) ? 1 : 0);
    };
    for (int round = 0; round < confirmations && !m_bench.stopped(); ++round) {
        const int next = rootNear(step);
        // The rate jumps here, or goes no further.
        if (best && next == step && std::abs(m_points[step].miss()) > 0.6 * m_aim.tolerance)
            break;
        step = next;
        const Found found{step, play(step, games)};
        best = !best || missOf(found.summary) < missOf(best->summary) ? found : best;
        if (missOf(found.summary) <= 0.55 * m_aim.tolerance)
            break;
    }
    return best.value_or(Found{});
}

} // namespace carom
