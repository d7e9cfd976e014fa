#include "core/game/Trajectory.h"
#include "tests/core/support/Lively.h"
#include "tests/core/support/Near.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class PortalTest : public QObject {
    Q_OBJECT

    static Pack pair(const std::string& settings = "")
    {
        return livelyScene(
            closedBox + settings,
            R"("objects": [{"type": "portal", "id": "a", "x": 5, "y": 10, "radius": 1, "to": "b"},
        {"type": "portal", "id": "b", "x": 20, "y": 15, "radius": 2, "to": "a"}])");
    }

private slots:
    void aBallKeepsItsVelocityAndComesOutAtTheExitsCentre()
    {
        Breakout game = shot(pair(), {5, 2}, {0, 10});
        const Event jump = next(game, EventType::Teleport);
        COMPARE_NEAR(jump.time, 0.7);
        COMPARE_NEAR(jump.from, Vec2(5, 9));
        COMPARE_NEAR(jump.position, Vec2(20, 15));
        COMPARE_NEAR(jump.velocity, Vec2(0, 10));
        // It leaves the exit, and is carried back only when it returns from the ceiling.
        const Event back = next(game, EventType::Teleport);
        COMPARE_NEAR(back.time, 0.7 + (8.7 + 6.7) / 10);
        COMPARE_NEAR(back.position, Vec2(5, 10));
    }

    void noBallIsTooFastForAPortal()
    {
        Breakout game = shot(pair("ball.maxSpeed=2000"), {5, 2}, {0, 2000});
        COMPARE_NEAR(next(game, EventType::Teleport).time, 7 / 2000.0);
    }

    void aBlockedExitShutsThePortal()
    {
        Pack pack = pair();
        pack.levels[0].objects.push_back({.x = 20, .y = 15.5, .hits = 0});
        Breakout game = shot(pack, {5, 2}, {0, 10});
        QVERIFY(collect(game, EventType::Teleport, 600).empty());
    }

    void aBallThatFallsThroughPortalsForEverIsFreed()
    {
        Pack pack = pair("gravity.y=-20");
        pack.setPackValue(setting("rules.stallSeconds"), 2);
        pack.levels[0].objects[1].x = 5;
        Breakout game = shot(pack, {5, 12}, {});
        QVERIFY(next(game, EventType::Bounce).time > 2);
    }

    void thePreviewDoesNotDrawTheJump()
    {
        const BallPath path = traceBall(shot(pair(), {5, 2}, {0, 10}), 1, 0).front();
        QCOMPARE(path.jumps, std::vector<size_t>{2});
        COMPARE_NEAR(path.points[1], Vec2(5, 9));
    }

    void aNeededFloaterHoldsBackTheWinAndDropsWhatItHas()
    {
        Breakout game = shot(
            livelyScene(
                closedBox + "grid.offsetTop=4",
                R"("objects": [{"type": "floater", "x": 1, "y": 5, "needed": true, "drop": "W"}])",
                {"r"}),
            {1, 10}, {0, 10});
        next(game, EventType::Break);
        QCOMPARE(game.outcome(), Outcome::Running);
        const Event drop = next(game, EventType::Drop);
        COMPARE_NEAR(drop.position, Vec2(1, 5));
        QCOMPARE(game.powerUp(drop.powerUp).key, U'W');
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void aReplayOfTheFirstRulesKnowsNoNeededFloater()
    {
        Breakout game = gameOf(livelyScene(
            closedBox + "grid.offsetTop=4",
            R"("objects": [{"type": "floater", "x": 20, "y": 5, "needed": true}])", {"r"}));
        game.setRulesVersion(1);
        game.placeBall({{1, 10}, {0, 10}});
        next(game, EventType::Break);
        QCOMPARE(game.outcome(), Outcome::Won);
    }
};

CAROM_TEST(PortalTest)

} // namespace carom::test

#include "PortalTest.moc"
