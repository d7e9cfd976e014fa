#include "core/checks/Checks.h"
#include "core/formats/files/PackFile.h"
#include "core/lab/Axis.h"
#include "core/lab/Insights.h"
#include "core/lab/Runner.h"
#include "core/players/breakout/Quarry.h"
#include "tests/core/support/Lively.h"
#include "tests/core/support/Near.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class LivelyLabTest : public QObject {
    Q_OBJECT

    static Results played(const Pack& pack, const char* player)
    {
        Trial trial = Trial::of(pack, pack.levels[0]);
        trial.player.name = player;
        Results results = Results::tallied(trial);
        results.extend(trial, 60, {.jobs = 1});
        return results;
    }

private slots:
    void aPlayerLeadsAMovingTarget()
    {
        const Breakout game = gameOf(livelyScene(
            "",
            R"("groups": [{"id": "g", "layout": ["r"], "x": 2, "y": 14, "speed": 3, "path": [{"x": 26, "y": 14}]}])"));
        // After 1 s it is over the paddle; then it runs 9 while the ball flies 15 at 5 u/s.
        COMPARE_NEAR(Quarry{0}.lead(game, {5, 2}, 1, 5), Vec2(14, 14), 0.6);
    }

    void aMovingTargetTakesAnExpertLittleLongerThanAStillOne()
    {
        const auto secondsAt = [](const std::string& speed) {
            const Pack pack = livelyScene(
                "rules.lives=0",
                R"("groups": [{"id": "g", "layout": ["d"], "x": 7, "y": 18, "path": [{"x": 21, "y": 18}], "speed": )" +
                    speed + "}]");
            return played(pack, "expert").summary().medianSeconds.value();
        };
        QVERIFY(secondsAt("6") < 1.5 * secondsAt("0"));
    }

    void everyPlayerSurvivesAGameThatATriggerEnds()
    {
        const Pack pack = livelyScene(
            "",
            R"("triggers": [{"when": {"event": "time", "seconds": 2.5}, "do": [{"action": "lose"}]}])",
            {"dddddddddddddd"});
        for (const char* name : {"perfect", "casual"}) {
            const Results results = played(pack, name);
            QCOMPARE(results.summary().lost, results.summary().games);
            const Insight first = insightsOf(Trial::of(pack, pack.levels[0]), results).front();
            QCOMPARE(first.message.english(), "100% of games are lost to trigger 0");
        }
    }

    void heatMapsKnowAGroupsBricks()
    {
        const Pack pack = livelyScene(
            "rules.lives=0",
            R"("groups": [{"id": "g", "layout": ["rsr"], "x": 14, "y": 12, "spin": 30}])", {"r."});
        const HeatMap map = played(pack, "expert").traces->heatMap(HeatKind::FallTime);
        QCOMPARE(map.values.size(), 2U);
        QCOMPARE(map.ofGroups.size(), 2U);
        QCOMPARE(map.ofGroups[1].index, 4);
    }

    void aGroupsNumbersCanBeVaried()
    {
        Pack pack =
            livelyScene("", R"("groups": [{"id": "a.b", "layout": ["r"], "x": 9, "y": 9}])");
        const Axis axis =
            Axis::parse("groups.a.b.spin=10:50:3", true, pack, pack.levels[0]).value();
        applyValues(pack, 0, std::array{axis}, std::array{axis.valueOf(1)});
        QCOMPARE(pack.levels[0].groups[0].spin, 30);
    }

    void clockworkHasNoFindingsAndGetsHarder()
    {
        const LoadedPack loaded = loadPack(CAROM_SOURCE_DIR "/levels/clockwork.carom").value();
        const Pack& pack = loaded.pack;
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(pack.levels.size(), 8U);
        std::vector<double> rates;
        for (const Level& level : pack.levels) {
            QVERIFY2(checkLevel(pack, level, {})->empty(), level.name.c_str());
            rates.push_back(played(pack.withOnly(level), "casual").summary().winRate());
            QVERIFY2(rates.back() > 0.2, level.name.c_str());
            Breakout game(pack, level, 1);
            playOut(game, *makePlayer("perfect", GameMode::Breakout, 1), 600, [] {});
            QVERIFY2(game.outcome() == Outcome::Won, level.name.c_str());
        }
        QVERIFY(rates.front() > rates.back() + 0.2);
    }
};

CAROM_TEST(LivelyLabTest)

} // namespace carom::test

#include "LivelyLabTest.moc"
