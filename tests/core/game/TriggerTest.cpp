#include "core/game/replay/Recording.h"
#include "tests/core/support/Lively.h"
#include "tests/core/support/Near.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class TriggerTest : public QObject {
    Q_OBJECT

    static Pack packOf(const std::string& triggers)
    {
        return livelyScene(closedBox, R"("groups": [{"id": "g", "layout": ["d"], "x": 5, "y": 12},
        {"id": "cart", "layout": ["s"], "x": 20, "y": 5, "speed": 2, "path": [{"x": 24, "y": 5}]}],
        "objects": [{"type": "zone", "id": "z", "x": 5, "y": 8.05}, {"type": "floater", "id": "f", "x": 5, "y": 18, "hits": 0}],
        "triggers": [)" + triggers + ']',
                           {"......r"});
    }
    static Breakout started(const std::string& triggers)
    {
        return shot(packOf(triggers), {5, 5}, {0, 10});
    }
    static std::string at(double seconds, const std::string& action)
    {
        return R"({"when": {"event": "time", "seconds": )" + numberText(seconds) +
               R"(}, "do": [{"action": )" + action + "}]}";
    }

private slots:
    void eachEventFiresAtTheEndOfItsTick_data()
    {
        QTest::addColumn<QString>("when");
        QTest::addColumn<double>("time");
        // The ball rises at 10 u/s from y = 5, so it is at the group at 0.62 s and at the floor
        // at 1.71 s.
        QTest::newRow("time") << R"("time", "seconds": 0.5)" << 0.5;
        QTest::newRow("hit") << R"("hit", "group": "g")" << 0.62;
        QTest::newRow("hit of a kind") << R"("hit", "brick": "d")" << 0.62;
        QTest::newRow("break") << R"("break", "group": "g")" << 2.8;
        QTest::newRow("cleared") << R"("cleared", "group": "g")" << 2.8;
        QTest::newRow("bricksLeft") << R"("bricksLeft", "count": 1)" << 2.8;
        QTest::newRow("arrived") << R"("arrived", "group": "cart")" << 2.0;
        QTest::newRow("enter") << R"("enter", "object": "z")" << 0.205;
        QTest::newRow("hit of an object") << R"("hit", "object": "f")" << 2.8 + 1.09 + 1.64;
    }
    void eachEventFiresAtTheEndOfItsTick()
    {
        QFETCH(QString, when);
        QFETCH(double, time);
        Breakout game = started(R"({"when": {"event": )" + when.toStdString() + R"(}, "do": []})");
        const double fired = next(game, EventType::Trigger).time;
        QVERIFY2(fired > time - 1e-9 && fired <= time + tickSeconds + 1e-9,
                 qPrintable(shown(fired)));
        QCOMPARE(fired, game.time());
        QVERIFY(collect(game, EventType::Trigger, 600).empty());
    }

    void aRepeatedTimerKeepsItsBeatAndItsDelay()
    {
        Breakout game = started(
            R"({"when": {"event": "time", "seconds": 0.25}, "repeat": true, "delay": 1, "do": []})");
        const std::vector<Event> fired = collect(game, EventType::Trigger, 2 * ticksPerSecond);
        QCOMPARE(fired.size(), 4U);
        for (size_t round = 0; round < fired.size(); ++round)
            COMPARE_NEAR(fired[round].time, 1.25 + 0.25 * double(round));
    }

    void oneThatAnotherCausesRunsInTheNextTick()
    {
        Breakout game = started(
            R"({"when": {"event": "time", "seconds": 0.1}, "do": [{"action": "destroy", "group": "g"}]},
        {"when": {"event": "cleared", "group": "g"}, "do": []}, {"when": {"event": "time", "seconds": 0.1}, "do": []})");
        const std::vector<Event> fired = collect(game, EventType::Trigger, 30);
        QCOMPARE(fired.size(), 3U);
        QCOMPARE(fired[1].trigger, 2);
        QCOMPARE(fired[2].trigger, 1);
        COMPARE_NEAR(fired[2].time, 0.1 + tickSeconds);
    }

    void aRingOfTriggersCannotHangATick()
    {
        std::string ring =
            R"({"when": {"event": "time", "seconds": 0}, "do": [{"action": "grant", "powerUp": "W"}]})";
        for (int more = 0; more < 30; ++more)
            ring +=
                R"(, {"when": {"event": "catch"}, "repeat": true, "do": [{"action": "grant", "powerUp": "W"}]})";
        Breakout game = started(ring);
        for (int tick = 0; tick < 20; ++tick) {
            game.step({});
            const auto runs = std::ranges::count(game.events(), EventType::Trigger, &Event::type);
            QVERIFY(runs >= 1 && runs <= 30 + Triggers::mostRepeatsATick);
        }
    }

    void everyBreakCountsEvenInAFloodOfEvents()
    {
        Pack pack = livelyScene(
            closedBox + "field.width=600 field.height=300",
            R"("triggers": [{"when": {"event": "break", "brick": "d"}, "repeat": true, "do": []}])",
            Layout(250, std::string(300, 'x')));
        Level& level = pack.levels[0];
        level.layout = level.layout.painted(std::array{Cell{298, 0}, Cell{299, 1}},
                                            tileWithKey(pack.bricks, U'd'));
        level.objects = {{.x = 500, .y = 5, .needed = true}};
        Breakout game = shot(pack, {1, 47}, {0, 10});
        next(game, EventType::Break);
        QCOMPARE(game.bricks().breakableLeft(), 0);
        QCOMPARE(std::ranges::count(game.events(), EventType::Trigger, &Event::type), 2);
    }

    void stoppingHoldsAGroupsClock()
    {
        Breakout game = started(at(0.5, R"("stop", "group": "cart")") + ',' +
                                at(1.5, R"("start", "group": "cart")") +
                                R"(, {"when": {"event": "arrived", "group": "cart"}, "do": []})");
        collect(game, EventType::Trigger, 2 * ticksPerSecond);
        COMPARE_NEAR(game.groups().placementAt(1, game.time()).centre, Vec2(22, 5));
        COMPARE_NEAR(next(game, EventType::Trigger).time, 3.0);
    }

    void aGroupThatAppearsOnABallLetsItSlip()
    {
        Breakout game =
            started(at(0, R"("hide", "group": "g")") + ',' + at(0.7, R"("show", "group": "g")"));
        COMPARE_NEAR(next(game, EventType::Slip).time, 0.7);
        QCOMPARE(next(game, EventType::Bounce).object, 1);
    }

    void anObjectCanBeHiddenShownAndDestroyed()
    {
        Breakout game = started(
            at(0, R"("hide", "group": "g")") + ',' + at(0, R"("hide", "object": "f")") + ',' +
            at(1.3, R"("show", "object": "f")") + ',' + at(2, R"("destroy", "object": "f")"));
        // It waits until the ball is out of its way, at y = 19.3.
        COMPARE_NEAR(next(game, EventType::Respawn).time, 1.43, tickSeconds);
        QCOMPARE(next(game, EventType::Break).object, 1);
        QVERIFY(!game.objects()[1].present);
    }

    void destroyingTheLastBreakableBricksWinsButADoorDoesNot()
    {
        const auto outcomeOf = [](const std::string& row) {
            Breakout game = gameOf(livelyScene("",
                                               R"("groups": [{"id": "g", "layout": [")" + row +
                                                   R"("], "x": 9, "y": 9}], "triggers": [)" +
                                                   at(0, R"("destroy", "group": "g")") + ']',
                                               {"*"}));
            game.step({});
            return game.bricks().bricksLeftIn(0) == 0 ? game.outcome() : Outcome::Lost;
        };
        QCOMPARE(outcomeOf("r#"), Outcome::Won);
        QCOMPARE(outcomeOf("##"), Outcome::Running);
    }

    void aSettingStaysSetThroughARetuning()
    {
        const Pack pack = packOf(at(0, R"("set", "key": "ball.speed", "value": 28)") + ',' +
                                 at(0, R"("set", "key": "bounce.bricks.min", "value": 80)"));
        Breakout game = shot(pack, {5, 5}, {0, 14});
        game.step({});
        COMPARE_NEAR(ballOf(game).velocity, Vec2(0, 28));
        QCOMPARE(game.settings().bounce.bricks.max, 80);
        game.retune(pack, pack.levels[0]);
        QCOMPARE(game.settings().ball.speed, 28);
        QCOMPARE(atDifficulty(pack, pack.levels[0], Difficulty::Hard).triggers[0].actions[0].value,
                 28 * pack.hard.ballSpeed);
    }

    void aTextStaysForItsTime()
    {
        Breakout game = started(at(0.5, R"("say", "text": "Hello", "seconds": 1)"));
        int ticks = 0;
        while (game.time() < 2) {
            game.step({});
            ticks += game.triggers().saying(game.tick()) == "Hello" ? 1 : 0;
        }
        QCOMPARE(ticks, ticksPerSecond);
    }

    void losingEndsTheGameWhateverTheLives()
    {
        Breakout game = gameOf(livelyScene(
            "", R"("triggers": [{"when": {"event": "lifeLost"}, "do": [{"action": "lose"}]}])",
            {"r"}));
        game.placeBall({{3, 1}, {0, -10}});
        next(game, EventType::Trigger);
        QCOMPARE(game.outcome(), Outcome::Lost);
        QCOMPARE(game.lives(), 2);
    }

    void aTowerHasThoseThatMakeSenseThere()
    {
        Pack pack = helixScene("", {"dddd", "****"});
        pack.levels[0].groups = packOf("").levels[0].groups;
        pack.levels[0].triggers =
            packOf(
                R"({"when": {"event": "hit", "brick": "d"}, "do": [{"action": "set", "key": "helix.gravity", "value": 9}, {"action": "hide", "group": "g"}]},
        {"when": {"event": "cleared", "group": "g"}, "do": [{"action": "lose"}]}, {"when": {"event": "break"}, "do": [{"action": "win"}]})")
                .levels[0]
                .triggers;
        Helix game(pack, pack.levels[0], 1);
        QCOMPARE(game.bricks().breakableLeft(), 4);
        next(game, EventType::Trigger);
        QCOMPARE(game.settings().helix.gravity, 9);
        QCOMPARE(next(game, EventType::Trigger).trigger, 2);
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void aRecordingKnowsWhenTheyFired()
    {
        Recording recording(Replay{packOf(at(0.5, R"("say", "text": "")"))});
        for (int tick = 0; tick < 90; ++tick)
            recording.step({});
        recording.seek(10);
        recording.seek(80);
        QCOMPARE(recording.moments().size(), 1U);
        QCOMPARE(recording.moments()[0].tick, 60);
        recording.seek(10);
        recording.step({});
        QVERIFY(recording.moments().empty());
    }
};

CAROM_TEST(TriggerTest)

} // namespace carom::test

#include "TriggerTest.moc"
