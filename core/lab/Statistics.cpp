#include "core/lab/Statistics.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr double z = 1.959963984540054;
/// In win rate.
constexpr double leastSpike = 0.1;
constexpr double leastFinalSpike = 0.3;

} // namespace

std::optional<double> medianOf(std::vector<double> values)
{
    if (values.empty())
        return std::nullopt;
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Interval wilsonInterval(int hits, int tries)
{
    if (tries == 0)
        return {0, 1};
    const double middle = hits + z * z / 2;
    const double reach = z * std::sqrt(double(hits) * (tries - hits) / tries + z * z / 4);
    return {hits == 0 ? 0 : (middle - reach) / (tries + z * z),
            hits == tries ? 1 : (middle + reach) / (tries + z * z)};
}

Summary Summary::of(std::span<const GameRecord> games)
{
    Summary summary{.games = int(games.size())};
    std::vector<double> seconds;
    std::vector<double> lastThree;
    int64_t livesLost = 0;
    for (const GameRecord& game : games) {
        livesLost += game.livesLost;
        for (size_t cause = 0; cause < game.lostTo.size(); ++cause)
            summary.meanLostTo[cause] += game.lostTo[cause];
        summary.lost += game.outcome == Outcome::Lost ? 1 : 0;
        if (game.outcome == Outcome::Won) {
            seconds.push_back(game.seconds);
            lastThree.push_back(game.lastThreeSeconds);
        }
    }
    summary.won = int(seconds.size());
    summary.timedOut = summary.games - summary.won - summary.lost;
    summary.meanLivesLost = double(livesLost) / std::max(summary.games, 1);
    for (double& lives : summary.meanLostTo)
        lives /= std::max(summary.games, 1);
    summary.medianSeconds = medianOf(std::move(seconds));
    summary.medianLastThree = medianOf(std::move(lastThree));
    return summary;
}

/// By McNemar's test: only the seeds that have gone differently count.
Change Change::between(std::span<const GameRecord> before, std::span<const GameRecord> now)
{
    const size_t count = std::min(before.size(), now.size());
    double net = 0;
    double turned = 0;
    for (size_t game = 0; game < count; ++game) {
        const int gain =
            int(now[game].outcome == Outcome::Won) - int(before[game].outcome == Outcome::Won);
        net += gain;
        turned += gain * gain;
    }
    return {count > 0 ? net / double(count) : 0, net * net > z * z * turned};
}

std::optional<GameRecord> exampleOf(std::span<const GameRecord> games, Example example)
{
    const Summary summary = Summary::of(games);
    Outcome wanted =
        example == Example::Lost || summary.lost > summary.won ? Outcome::Lost : Outcome::Won;
    if (example == Example::Typical && summary.timedOut > std::max(summary.won, summary.lost))
        wanted = Outcome::Running;
    std::vector<GameRecord> chosen;
    std::ranges::copy_if(games, std::back_inserter(chosen), [&](const GameRecord& game) {
        return example == Example::Longest || game.outcome == wanted;
    });
    if (chosen.empty())
        return std::nullopt;
    std::ranges::stable_sort(chosen, {}, &GameRecord::seconds);
    return example == Example::Longest ? chosen.back() : chosen[chosen.size() / 2];
}

bool isSpike(std::span<const Summary> levels, size_t level)
{
    const auto harderThan = [&](size_t index, double by) {
        const Summary& own = levels[level];
        const Summary& other = levels[index];
        return double(own.lost) / own.games - double(other.lost) / other.games > by &&
               wilsonInterval(own.lost, own.games).low >
                   wilsonInterval(other.lost, other.games).high;
    };
    if (level + 1 == levels.size())
        return level > 0 && harderThan(level - 1, leastFinalSpike);
    return harderThan(level + 1, leastSpike) && (level == 0 || harderThan(level - 1, leastSpike));
}

} // namespace carom
