#include "core/lab/Insights.h"

#include "core/base/Text.h"
#include "core/level/GameProfile.h"

#include <numeric>

namespace carom {
namespace {

using Tally = Traces::Tally;
using Counts = std::vector<int64_t>;

// From these shares on, a thing stands out. docs/playtest.md lists them.
constexpr double manyTimeOuts = 0.1;
constexpr double manyLosses = 0.1;
constexpr double muchOfTheLives = 0.25;
constexpr double mostlyUndone = 0.7;
constexpr double muchOfAGame = 0.3;
constexpr double longWaitSeconds = 20;

std::string roundText(double number)
{
    return numberText(std::floor(number + 0.5));
}

double totalOf(std::span<const int64_t> counts)
{
    return double(std::accumulate(counts.begin(), counts.end(), int64_t{0}));
}

using Cells = std::vector<int>; ///< Indexes into the wall.

class Study {
public:
    Study(const Trial& trial, const Results& results)
        : m_pack(trial.pack), m_layout(trial.level().layout),
          m_wall(trial.pack, trial.level(),
                 {trial.pack.settingsOf(trial.level()), m_layout.columns(), m_layout.rows()}),
          m_games(results.games), m_traces(*results.traces), m_summary(results.summary()),
          m_byFloors(profileOf(trial.pack.settingsOf(trial.level()).mode).countsFloors)
    {
    }

    std::optional<Insight> timeOuts() const
    {
        if (m_summary.timeOutRate() < manyTimeOuts)
            return std::nullopt;
        const GameRecord typical = medianGame(&GameRecord::idleSeconds, [](const GameRecord& game) {
            return game.outcome == Outcome::Running;
        });
        const Counts left = m_traces.byCell(Tally::LeftAtTimeOut);
        const auto say = [&](const char* code, const char* pattern, std::string detail,
                             const Cells& cells) {
            return about(cells,
                         {code,
                          {pattern, {roundText(100 * m_summary.timeOutRate()), std::move(detail)}},
                          {},
                          typical.seed});
        };
        const bool stalls = typical.idleSeconds > muchOfAGame * typical.seconds;
        const auto tooLong = [&] {
            return say(
                "too-long",
                CAROM_TR(
                    "%1% of games run out of time while they still make headway: the level is too long, not too hard"),
                {}, {});
        };
        if (m_byFloors) {
            const int floor = busiestRow(left);
            return stalls
                       ? say("stuck-floor",
                             CAROM_TR(
                                 "%1% of games run out of time: players do not get past floor %2"),
                             std::to_string(floor), cellsOfRow(floor))
                       : tooLong();
        }

        const Counts hits = m_traces.byCell(Tally::Hits);
        const Counts heals = m_traces.byCell(Tally::Heals);
        const auto lasts = [&](int cell) { return 2 * left[cell] >= m_summary.timedOut; };
        auto healers = cellsWhere([&](int cell) {
            return lasts(cell) && heals[cell] > 0 &&
                   double(heals[cell]) >= mostlyUndone * double(hits[cell]);
        });
        if (!healers.empty() &&
            (stalls || 2.0 * double(healers.size()) * m_summary.timedOut >= totalOf(left))) {
            std::string name = nameAt(healers.front());
            return say("heals-too-fast",
                       CAROM_TR("%1% of games run out of time: “%2” heals faster than it is hit"),
                       std::move(name), healers);
        }
        const Counts growths = m_traces.byCell(Tally::Growths);
        if (totalOf(growths) > mostlyUndone * totalOf(m_traces.byCell(Tally::Breaks)))
            return say(
                "grows-too-fast",
                CAROM_TR(
                    "%1% of games run out of time: bricks grow back about as fast as they break"),
                {}, busiest(growths));
        if (!stalls)
            return tooLong();
        auto missed = cellsWhere(lasts);
        if (missed.empty())
            missed = busiest(left);
        return say(
            "hard-to-reach",
            CAROM_TR(
                "%1% of games run out of time: the ball hardly ever gets to the bricks that are left"),
            {}, missed);
    }

    std::optional<Insight> losses() const
    {
        if (m_summary.lost < manyLosses * m_summary.games || m_summary.lost == 0 ||
            m_summary.meanLivesLost == 0)
            return std::nullopt;
        const double lives = m_summary.meanLivesLost * m_summary.games;
        const auto say = [&](const char* code, const char* pattern, double count, LossCause cause,
                             const Cells& cells,
                             std::string detail = {}) -> std::optional<Insight> {
            if (count < muchOfTheLives * lives)
                return std::nullopt;
            const auto worst = std::ranges::max_element(
                m_games, {}, [&](const GameRecord& game) { return game.lostTo[size_t(cause)]; });
            return about(cells, {code,
                                 {pattern, {roundText(100 * count / lives), std::move(detail)}},
                                 {},
                                 worst->seed});
        };
        const Counts kills = m_traces.byCell(Tally::Kills);
        if (m_byFloors) {
            const int floor = busiestRow(kills);
            auto hazards = cellsWhere(
                [&](int cell) { return kills[cell] > 0 && m_layout.cellAt(cell).row == floor; });
            return say("deadly-floor", CAROM_TR("%1% of lost lives go on floor %2"),
                       totalOf(rowOf(kills, floor)), LossCause::Deadly, hazards,
                       std::to_string(floor));
        }
        const Counts quick = m_traces.byCell(Tally::QuickReturns);
        const double toDrops = m_summary.meanLostTo[size_t(LossCause::Drop)] * m_summary.games;
        const double most = std::max({totalOf(kills), totalOf(quick), toDrops});
        if (most == toDrops)
            return say("deadly-drops", CAROM_TR("%1% of lost lives go to drops"), most,
                       LossCause::Drop, {});
        if (most == totalOf(kills))
            return say("deadly-bricks", CAROM_TR("%1% of lost lives go to deadly bricks"), most,
                       LossCause::Deadly, busiest(kills));
        return say(
            "quick-returns",
            CAROM_TR(
                "%1% of lost lives go to low bricks, which send the ball back too soon to react"),
            most, LossCause::Void, busiest(quick));
    }

    std::optional<Insight> triggeredLosses() const
    {
        std::map<int, std::vector<uint64_t>> seeds;
        for (const GameRecord& game : m_games) {
            if (game.outcome == Outcome::Lost && game.decider >= 0)
                seeds[game.decider].push_back(game.seed);
        }
        const auto worst = std::ranges::max_element(
            seeds, {}, [](const auto& entry) { return entry.second.size(); });
        const double share =
            worst == seeds.end() ? 0 : double(worst->second.size()) / m_summary.games;
        if (share < manyLosses)
            return std::nullopt;
        return Insight{.code = "lost-to-trigger",
                       .message = {CAROM_TR("%1% of games are lost to trigger %2"),
                                   {roundText(100 * share), std::to_string(worst->first)}},
                       .seed = worst->second.front(),
                       .trigger = worst->first};
    }

    std::optional<Insight> stuckBalls() const
    {
        double nudges = 0;
        for (const GameRecord& game : m_games)
            nudges += game.nudges;
        if (nudges < 2.0 * m_summary.games)
            return std::nullopt;
        return Insight{
            "stuck-ball",
            {CAROM_TR("the ball gets nowhere, and has to be nudged about %1 times a game"),
             {roundText(nudges / m_summary.games)}},
            {},
            medianGame(&GameRecord::nudges, [](const GameRecord& game) {
                return game.nudges > 0;
            }).seed};
    }

    std::optional<Insight> longWait() const
    {
        const double wait = m_summary.medianLastThree.value_or(0);
        // With no more than those, it is the whole game.
        if (m_byFloors || wait < longWaitSeconds || wait < muchOfAGame * *m_summary.medianSeconds ||
            wait >= *m_summary.medianSeconds)
            return std::nullopt;
        Counts last;
        HeatMap map = m_traces.heatMap(HeatKind::LeftLast);
        map.values.resize(m_wall.allTiles().size());
        for (const auto& [index, share] : map.ofGroups)
            map.values[index] = share;
        for (const auto& share : map.values)
            last.push_back(int64_t(std::floor(share.value_or(0) * m_summary.games + 0.5)));
        return about(busiest(last),
                     {"long-wait",
                      {CAROM_TR("the last three bricks take %1 s, which is %2% of a won game"),
                       {roundText(wait), roundText(100 * wait / *m_summary.medianSeconds)}},
                      {},
                      medianGame(&GameRecord::lastThreeSeconds, [](const GameRecord& game) {
                          return game.outcome == Outcome::Won;
                      }).seed});
    }

private:
    /// There is at least one that is `wanted`.
    template <typename Measure, typename Wanted>
    GameRecord medianGame(Measure measure, Wanted wanted) const
    {
        std::vector<GameRecord> chosen;
        std::ranges::copy_if(m_games, std::back_inserter(chosen), wanted);
        std::ranges::stable_sort(chosen, {}, measure);
        return chosen[chosen.size() / 2];
    }

    Insight about(const Cells& cells, Insight insight) const
    {
        for (const int cell : cells) {
            if (const int group = m_wall.groupOf(cell); group < 0)
                insight.cells.push_back(m_wall.cellOf(cell));
            else if (insight.groups.empty() || insight.groups.back() != group)
                insight.groups.push_back(group);
        }
        return insight;
    }

    template <typename Wanted>
    Cells cellsWhere(Wanted wanted) const
    {
        Cells cells;
        for (int cell = 0; cell < std::ssize(m_wall.allTiles()); ++cell) {
            if (wanted(cell))
                cells.push_back(cell);
        }
        return cells;
    }

    /// Those with at least half of the highest count.
    Cells busiest(const Counts& counts) const
    {
        const int64_t most = counts.empty() ? 0 : std::ranges::max(counts);
        return cellsWhere([&](int cell) { return counts[cell] > 0 && 2 * counts[cell] >= most; });
    }

    std::span<const int64_t> rowOf(const Counts& counts, int row) const
    {
        const auto columns = size_t(m_layout.columns());
        return row < m_layout.rows() ? std::span(counts).subspan(size_t(row) * columns, columns)
                                     : std::span<const int64_t>();
    }

    int busiestRow(const Counts& counts) const
    {
        int busiestSoFar = 0;
        for (int row = 1; row < m_layout.rows(); ++row)
            busiestSoFar = totalOf(rowOf(counts, row)) > totalOf(rowOf(counts, busiestSoFar))
                               ? row
                               : busiestSoFar;
        return busiestSoFar;
    }

    Cells cellsOfRow(int row) const
    {
        return cellsWhere([&](int cell) { return m_layout.cellAt(cell).row == row; });
    }

    /// Of the healing kind there; if that has grown, of the pack's first.
    std::string nameAt(int cell) const
    {
        const Tile tile = m_wall.allTiles()[cell];
        const BrickKind& kind =
            tile != noTile && m_pack.kind(tile).heals > 0
                ? m_pack.kind(tile)
                : *std::ranges::find_if(m_pack.bricks,
                                        [](const BrickKind& each) { return each.heals > 0; });
        return kind.name.empty() ? toUtf8(kind.key) : excerpt(kind.name);
    }

    const Pack& m_pack;
    const CellGrid& m_layout;
    BrickWall m_wall;
    std::span<const GameRecord> m_games;
    const Traces& m_traces;
    Summary m_summary;
    bool m_byFloors;
};

} // namespace

std::vector<Insight> insightsOf(const Trial& trial, const Results& results)
{
    std::vector<Insight> insights;
    if (results.games.empty() || !countBricks(trial.pack, trial.level()).winnable())
        return insights;
    const Study study(trial, results);
    for (const auto& insight : {study.timeOuts(), study.triggeredLosses(), study.losses(),
                                study.stuckBalls(), study.longWait()}) {
        if (insight)
            insights.push_back(*insight);
    }
    return insights;
}

} // namespace carom
