#include "core/game/GameList.h"
#include "core/lab/Crew.h"
#include "core/lab/Insights.h"
#include "core/lab/Runs.h"
#include "core/lab/Tuning.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <atomic>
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
    return {.games = 1000, .won = won, .lost = 1000 - won};
}

Insight firstInsight(const Pack& pack, const char* player = "expert", double seconds = 200)
{
    Trial trial = trialOf(pack, 30, player);
    trial.seconds = seconds;
    Results results = Results::tallied(trial);
    results.extend(trial, trial.games, {});
    const std::vector<Insight> insights = insightsOf(trial, results);
    return insights.empty() ? Insight{"none"} : insights.front();
}

/// The ball goes straight up, from the paddle's middle.
const std::string straightUp =
    "ball.launch.min=0 ball.launch.max=0 bounce.paddle.mode=mirror grid.offsetLeft=13.05 ";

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
        QVERIFY(!isSpike(std::vector{winning(950), Summary{1000, 600, 0, 400}, winning(850)}, 1));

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

    void tuningNeverReachesATargetThroughTimeOuts()
    {
        // Slow games time out, and so the win rate crosses the target a second time.
        Trial trial = trialOf(wall(), 200);
        trial.pack.levels[0].overrides[&setting("ball.speed")] = 5;
        const Tuned tuned = *tune(trial, Axis::parse("ball.speed=1:60", false).value(), 0.7, {});
        QVERIFY(tuned.reached);
        QCOMPARE_GT(tuned.value, 12);
        QCOMPARE_GT(tuned.confirmed.lost, tuned.confirmed.games / 5);

        const Tuned slow = *tune(trial, Axis::parse("ball.speed=1:6", false).value(), 0.7, {});
        QVERIFY(!slow.reached);
    }

    void tuningTakesTheNearestCrossing()
    {
        // Wind from either side is as bad.
        for (const double present : {-1.0, 1.0}) {
            Trial trial = trialOf(scene("ball.maxSpeed=100", Layout(1, "rrrrrrrrrrrrrr")), 100);
            trial.pack.levels[0].overrides[&setting("gravity.x")] = present;
            const Tuned tuned =
                *tune(trial, Axis::parse("gravity.x=-40:40", false).value(), 0.4, {});
            QCOMPARE_GT(tuned.value * present, 0);
        }
    }

    void aComparisonEndsOnceItIsClear()
    {
        const Tuned tuned =
            *tune(trialOf(wall(), 400), Axis::parse("ball.speed=8:40", false).value(), 0.5, {});
        QCOMPARE_LT(tuned.tried.back().summary.games, 100);
        QCOMPARE(std::ranges::count(tuned.tried, std::vector{tuned.value}, &SweepPoint::values), 1);
    }

    void kindsPowerUpsAndObjectsCanBeVaried()
    {
        Pack pack = arcadeScene("", {"rd"}, {{.x = 5, .y = 9}, {.type = ObjectType::Zone}});
        pack.bricks.push_back({.key = U'='});
        const auto axisOf = [&](const char* text, bool withSteps = false) {
            return Axis::parse(text, withSteps, pack, pack.levels[0]);
        };
        const std::vector axes{axisOf("bricks.d.hits=1:5").value(),
                               axisOf("bricks.=.heals=0:2").value(),
                               axisOf("powerUps.W.amount=1:3").value(),
                               axisOf("powerUps.W.seconds=1:3").value(),
                               axisOf("powerUps.W.drop.speed=1:9").value(),
                               axisOf("objects.1.gravity.y=-9:9").value()};
        applyValues(pack, 0, axes, std::vector{4.0, 1.5, 2.5, 3.0, 7.0, -8.0});
        const PowerUp& wide = pack.powerUp(tileWithKey(pack.powerUps, U'W'));
        QCOMPARE(pack.bricks[1].hits, 4);
        QCOMPARE(pack.bricks.back().heals, 1.5);
        QVERIFY(wide.amount == 2.5 && wide.seconds == 3 && wide.drop.speed == 7);
        QCOMPARE(pack.levels[0].objects[1].gravity.y, -8.0);
        for (const char* bad : {"bricks.q.hits=1:2", "bricks.d.deadly=0:1", "bricks.d.hits=0:2",
                                "objects.2.x=1:2", "objects.0.angle=1:2", "helix.gravity=1:2"})
            QVERIFY2(!axisOf(bad), bad);

        const Axis speed = axisOf("ball.speed").value();
        QVERIFY(speed.from == 7 && speed.to == 28);
        QVERIFY(!axisOf("ball.speed", true));
    }

    void livesAreLostToTheirCauses()
    {
        const auto lostTo = [](const Pack& pack) {
            return playtest(trialOf(pack, 2, "idle"), {})->meanLostTo;
        };
        QVERIFY(lostTo(scene("paddle.enabled=false")) == Losses<double>({3, 0, 0}));
        QVERIFY(lostTo(arcadeScene(straightUp, {"r", "!"})) == Losses<double>({0, 3, 0}));
        Pack poisoned = arcadeScene(straightUp + "rules.lives=1", Layout(9, "r"));
        poisoned.powerUps = {{.effect = Effect::LoseLife}};
        poisoned.levels[0].drops = poisoned.levels[0].layout;
        QVERIFY(lostTo(poisoned) == Losses<double>({0, 0, 1}));
        QCOMPARE(firstInsight(poisoned, "idle").code, "deadly-drops");
    }

    void itSaysWhatStandsOut()
    {
        const std::string row(14, 'r');
        QCOMPARE(firstInsight(arcadeScene("field.height=80", Layout(4, row))).code, "too-long");
        const Insight healing = firstInsight(arcadeScene("", {"......h", "...rr"}));
        QCOMPARE(healing.code, "heals-too-fast");
        QVERIFY(healing.cells == std::vector<Cell>({{6, 0}}));
        const Insight shut =
            firstInsight(arcadeScene("", {"###", "#r#", "###", row}), "expert", 400);
        QCOMPARE(shut.code, "hard-to-reach");
        QVERIFY(shut.cells == std::vector<Cell>({{1, 1}}));
        Pack weeds = arcadeScene("", Layout(4, std::string(14, 'g')));
        weeds.bricks[tileWithKey(weeds.bricks, U'g') - 1].grows = U"g";
        QCOMPARE(firstInsight(weeds).code, "grows-too-fast");

        const Insight deadly = firstInsight(arcadeScene(straightUp, {"r", "!"}), "idle");
        QCOMPARE(deadly.message.english(), "100% of lost lives go to deadly bricks");
        QVERIFY(deadly.cells == std::vector<Cell>({{0, 1}}));
        const Insight stuck = firstInsight(helixScene("", {"#..#", "####", "****"}));
        QCOMPARE(stuck.message.english(),
                 "100% of games run out of time: players do not get past floor 1");
        QCOMPARE(firstInsight(helixScene("", {"#..#", "****"})).code, "none");
    }

    void aRunCarriesItsLivesOver()
    {
        // Each level takes one life, by a drop that falls before its last brick does.
        Pack pack = arcadeScene(straightUp, Layout(3, "r"));
        pack.powerUps = {{.effect = Effect::LoseLife}};
        pack.levels[0].drops = CellGrid(1, 3, {0, 0, 1});
        pack.levels = {pack.levels[0], Level{}, pack.levels[0], pack.levels[0], pack.levels[0]};
        QCOMPARE(playtest(trialOf(pack, 3, "idle"), {})->won, 3);
        const RunSummary runs = *playRuns({.pack = pack, .player = {"idle"}, .games = 3}, {});
        std::vector<std::array<int, 3>> legs;
        legs.reserve(runs.levels.size());
        for (const RunSummary::Leg& leg : runs.levels)
            legs.push_back({leg.level, leg.reached, leg.passed});
        QVERIFY(legs ==
                (std::vector<std::array<int, 3>>{{0, 3, 3}, {2, 3, 3}, {3, 3, 0}, {4, 0, 0}}));
        QCOMPARE(playRuns({.pack = pack, .player = {"idle"}, .games = 3, .firstLevel = 3}, {})
                     ->finished(),
                 3);
        QCOMPARE(
            playRuns({.pack = pack, .player = {"idle"}, .games = 3, .seconds = 1}, {})->timedOut(),
            3);
    }

    void theLevelsOfARunAreIndependent()
    {
        Pack pack = scene("rules.lives=1", {"rrrrrrrrrrrrrr"});
        pack.levels.push_back(pack.levels[0]);
        const RunSummary runs = *playRuns({.pack = pack, .games = 1000}, {.jobs = 3});
        const Summary one = *playtest(trialOf(pack, 1000), {});
        QCOMPARE(runs.levels[0].passed, one.won);
        QCOMPARE_LT(std::abs(runs.shareOf(runs.finished()) - one.winRate() * one.winRate()), 0.05);
    }

    void threadsAreKeptBetweenCalls()
    {
        std::atomic<int> newcomers = 0;
        for (int call = 0; call < 50; ++call) {
            workTogether(2, [&](int /*job*/) {
                thread_local bool seen = false;
                newcomers += std::exchange(seen, true) ? 0 : 1;
            });
        }
        QCOMPARE_LT(newcomers.load(), 20);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, workTogether(2, [](int job) {
                                     if (job == 1)
                                         throw std::runtime_error("passed on");
                                 }));
    }
};

CAROM_TEST(LabTest)
#include "LabTest.moc"
