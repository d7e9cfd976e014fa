#include "core/game/GameList.h"
#include "core/lab/Tuning.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <numeric>

using namespace carom;
using namespace carom::test;

namespace {

Trial trialOf(const Pack& pack, int games, const char* player = "casual")
{
    Trial trial = Trial::of(pack, pack.levels[0]);
    trial.games = games;
    trial.player.name = player;
    return trial;
}

Pack wall()
{
    return scene("", Layout(2, "rrrrrrrrrrrrrr"));
}

Results played(const Trial& trial, int jobs)
{
    Results results = Results::traced(trial);
    results.extend(trial, trial.games, {.jobs = jobs});
    return results;
}

Summary winning(int won)
{
    return {.games = 1000, .won = won};
}

double sumOf(const HeatMap& map)
{
    return std::accumulate(map.values.begin(), map.values.end(), 0.0,
                           [](double sum, const auto& value) { return sum + value.value_or(0); });
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    /// The ends are the roots of (hits / tries − p)² = 1.96² × p × (1 − p) / tries.
    void wilsonIntervals()
    {
        for (const auto& [hits, tries, low, high] : {std::tuple(81, 263, 0.2553, 0.3662),
                                                     {15, 148, 0.0624, 0.1605},
                                                     {0, 20, 0.0, 0.1611},
                                                     {1, 29, 0.0061, 0.1718}}) {
            QVERIFY(std::abs(wilsonInterval(hits, tries).low - low) < 5e-5);
            QVERIFY(std::abs(wilsonInterval(hits, tries).high - high) < 5e-5);
        }
    }

    void noResultDependsOnThreadsOrBatches()
    {
        for (const Pack& pack : {wall(), towerScene(12)}) {
            const Trial trial = trialOf(pack, 40);
            const Results alone = played(trial, 1);
            Results batched = Results::traced(trial);
            for (const int count : {3, 20, 40})
                batched.extend(trial, count, {.jobs = 5});
            QVERIFY(alone.games == batched.games);
            QVERIFY(alone.traces == batched.traces);
        }
    }

    void anyGamePlaysAgainFromItsSeed()
    {
        Trial trial = trialOf(wall(), 12);
        trial.seed = 70;
        const GameRecord record = played(trial, 3).games[9];
        const auto game = makeGame(trial.pack, trial.level(), 79);
        playOut(*game, *makePlayer("casual", GameMode::Breakout, 79), 600, [] {});
        QCOMPARE(record.seconds, game->time());
        QCOMPARE(record.score, game->score());
        QCOMPARE(record.livesLost, 3 - game->lives());
    }

    void aStoppedRunLeavesTheResultsAsTheyWere()
    {
        const Trial trial = trialOf(wall(), 4);
        Results results = played(trial, 2);
        const std::stop_source stop;
        QVERIFY(!results.extend(trial, 1'000'000,
                                {2, stop.get_token(), [&](int) { stop.request_stop(); }}));
        QVERIFY(results.games == played(trial, 1).games);
        QVERIFY(results.traces == played(trial, 1).traces);
    }

    /// A ball shot straight up from 2.05 meets a column of bricks, and comes back to the paddle.
    void tracesFollowTheGeometry()
    {
        const Pack pack = scene(
            "ball.launch.min=0 ball.launch.max=0 ball.speed=10 bounce.paddle.mode=mirror grid.offsetLeft=13.05",
            Layout(4, "r"));
        const Results results = played(trialOf(pack, 3, "idle"), 2);
        // The undersides are at 18.1, 19.1, 20.1 and 21.1.
        const std::array ways{15.75, 2 * 15.75 + 16.75, 2 * (15.75 + 16.75) + 17.75,
                              2 * (15.75 + 16.75 + 17.75) + 18.75};
        const HeatMap falls = results.traces->heatMap(HeatKind::FallTime);
        for (int brick = 0; brick < 4; ++brick)
            QVERIFY(std::abs(*falls.values[3 - brick] - ways[brick] / 10) < 0.02);
        QVERIFY(std::abs(*results.summary().medianLastThree - (ways[3] - ways[0]) / 10) < 0.02);
        QVERIFY(results.traces->heatMap(HeatKind::LeftLast).values ==
                std::vector<std::optional<double>>({1, 1, 1, {}}));
        QCOMPARE(results.traces->leftOverTime(),
                 std::vector<double>({4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 0}));
        const HeatMap travel = results.traces->heatMap(HeatKind::Travel);
        QVERIFY(std::abs(sumOf(travel) - ways[3] / 10) < 0.17);
        for (int index = 0; index < std::ssize(travel.values); ++index)
            QVERIFY(!travel.values[index] || std::abs(travel.boxOf(index).centre().x - 14) < 0.4);
    }

    void livesAreLostAtTheBottom()
    {
        const HeatMap lost = played(trialOf(scene("paddle.enabled=false"), 20, "idle"), 2)
                                 .traces->heatMap(HeatKind::LivesLost);
        QVERIFY(std::abs(sumOf(lost) - 3) < 1e-9);
        QVERIFY(std::none_of(lost.values.begin(), lost.values.end() - lost.columns,
                             [](const auto& value) { return value.has_value(); }));
    }

    void spikesChangesAndExamples()
    {
        const std::vector levels{winning(950), winning(600), winning(850),
                                 winning(780), winning(800), winning(600)};
        for (size_t level = 0; level < levels.size(); ++level)
            QCOMPARE(isSpike(levels, level), level == 1);

        std::vector<GameRecord> before(20, {.outcome = Outcome::Won, .seconds = 5});
        std::vector<GameRecord> now = before;
        std::fill_n(now.begin(), 3, GameRecord{7, Outcome::Lost, 9});
        QCOMPARE(Change::between(before, now).by, -0.15);
        QVERIFY(!Change::between(before, now).clear);
        now[3] = {8, Outcome::Lost, 11};
        QVERIFY(Change::between(before, now).clear);
        QCOMPARE(exampleOf(now, Example::Typical)->outcome, Outcome::Won);
        QCOMPARE(exampleOf(now, Example::Longest)->seed, 8U);
        QCOMPARE(exampleOf(now, Example::Lost)->seed, 7U);
        QVERIFY(!exampleOf(before, Example::Lost));
    }

    void aSweepHasBothEndsAndRoundValues()
    {
        const std::vector axes{Axis::parse("gravity.y=0.1:-0.5:4", true).value(),
                               Axis::parse("rules.lives=1:2:2", true).value()};
        const std::vector<SweepPoint> points = sweep(trialOf(wall(), 2, "idle"), axes, {});
        QCOMPARE(points.size(), 8U);
        QCOMPARE(points[1].values, std::vector({0.1, 2.0}));
        QVERIFY(points[4].values == std::vector({-0.3, 1.0}));
        QCOMPARE(points[7].values, std::vector({-0.5, 2.0}));
        QCOMPARE(points[7].summary.meanLivesLost, 2.0);
        for (const char* bad :
             {"gravity.y", "gravity.y=1:2", "gravity.y=1:2:0", "gravity.y=1:x:2",
              "gravity.y=1:9999:2", "mode=0:1:2", "gravty.y=1:2:3", "gravity.y=:::"})
            QVERIFY2(!Axis::parse(bad, true), bad);
    }

    void tuningIsConfirmedOnFreshSeeds()
    {
        Trial trial = trialOf(wall(), 300);
        const Axis speed = Axis::parse("ball.speed=8:38", false).value();
        const Tuned tuned = *tune(trial, speed, 0.5, {});
        QVERIFY(tuned.reached);
        QVERIFY(tuned.freshSeed >= trial.seed + 300);
        applyValues(trial.pack, 0, {&speed, 1}, {&tuned.value, 1});
        trial.seed = 1'000'000;
        trial.games = 1000;
        QVERIFY(std::abs(playtest(trial, {})->winRate() - 0.5) < 0.07);

        QVERIFY(!tune(trialOf(wall(), 10, "idle"), speed, 0.9, {})->reached);
    }
};

CAROM_TEST(LabTest)
#include "LabTest.moc"
