#include "tests/core/support/Lively.h"
#include "tests/core/support/Near.h"
#include "tests/support/TestRegistry.h"

#include <numbers>

namespace carom::test {

class GroupTest : public QObject {
    Q_OBJECT

    static Pack withGroup(const std::string& keys, const std::string& settings = "")
    {
        return livelyScene(closedBox + settings, R"("groups": [{"id": "g", )" + keys + "}]");
    }

private slots:
    void aTurnedGroupIsAMirrorAtItsAngle()
    {
        const Pack pack = withGroup(R"("layout": ["sss"], "x": 14, "y": 12, "angle": 45)");
        const Event bounce = firstBounce(pack, {14, 4}, {0, 10});
        COMPARE_NEAR(bounce.position, Vec2(14, 12 - 0.8 * std::numbers::sqrt2));
        COMPARE_NEAR(bounce.velocity, Vec2(10, 0));
        QCOMPARE(bounce.group, 0);
        QCOMPARE(bounce.cell, (Cell{1, 0}));
    }

    void aRingStartsAtTheRightAndGrowsOutward()
    {
        const Pack pack = withGroup(R"("layout": ["ssss", ".s.."], "x": 14, "y": 12, "ring": 3)");
        const Event inner = firstBounce(pack, {14, 12}, {10, 0});
        COMPARE_NEAR(inner.position, Vec2(14 + 3 - 0.8, 12));
        QCOMPARE(inner.cell, (Cell{0, 0}));
        const Event outer = firstBounce(pack, {14, 22}, {0, -10});
        COMPARE_NEAR(outer.position, Vec2(14, 12 + 4 + 0.8));
        QCOMPARE(outer.cell, (Cell{1, 1}));
    }

    void aPathRepeatsAsItIsTold_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<double>("time");
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        QTest::newRow("there") << R"("repeat": "backAndForth")" << 5.0 << 7.0 << 12.0;
        QTest::newRow("back") << R"("repeat": "backAndForth")" << 13.0 << 5.0 << 10.0;
        QTest::newRow("loop") << R"("repeat": "loop")" << 9.5 << 5.5 << 12.0;
        QTest::newRow("once") << R"("repeat": "once")" << 30.0 << 7.0 << 14.0;
        QTest::newRow("smooth") << R"("ease": "smooth")" << 7 / 4.0 << 4 + 7 * 5 / 32.0 << 10.0;
        QTest::newRow("waiting") << R"("moving": false)" << 5.0 << 4.0 << 10.0;
    }
    void aPathRepeatsAsItIsTold()
    {
        QFETCH(QString, keys);
        QFETCH(double, time);
        QFETCH(double, x);
        QFETCH(double, y);
        const Breakout game = gameOf(withGroup(
            R"("layout": ["s"], "x": 4, "y": 10, "speed": 1, "path": [{"x": 7, "y": 10}, {"x": 7, "y": 14}], )" +
            keys.toStdString()));
        COMPARE_NEAR(game.groups().placementAt(0, time).centre, Vec2(x, y));
    }

    void aCurvedLoopThroughASquaresCornersIsNearlyACircle()
    {
        const Breakout game = gameOf(withGroup(
            R"("layout": ["s"], "x": 19, "y": 12, "curved": true, "repeat": "loop", "path": [{"x": 14, "y": 17}, {"x": 9, "y": 12}, {"x": 14, "y": 7}])"));
        const double lap = game.groups().track(0).tripSeconds();
        COMPARE_NEAR(game.groups().placementAt(0, lap / 4).centre, Vec2(14, 17));
        // Midway, Catmull and Rom's spline is at 9/16 of the near points less 1/16 of the far ones.
        COMPARE_NEAR(game.groups().placementAt(0, lap / 8).centre, Vec2(14, 12) + 5 * 10 / 16.0);
    }

    void aBallMeetsAComingBrickWhereBothGetTo()
    {
        const Pack pack = withGroup(
            R"("layout": ["s"], "x": 14, "y": 20, "speed": 4, "path": [{"x": 14, "y": 2}])");
        const Event bounce = firstBounce(pack, {14, 5}, {0, 10});
        COMPARE_NEAR(bounce.time, (15 - 0.8) / 14);
        COMPARE_NEAR(bounce.velocity, Vec2(0, -10));
    }

    void aSpinningBarSweepsUpABallAtRest()
    {
        const Pack pack = withGroup(R"("layout": ["sssss"], "x": 14, "y": 12, "spin": 90)");
        const Event bounce = firstBounce(pack, {14, 16}, {0, 0});
        COMPARE_NEAR(bounce.time, 1 - std::asin(0.8 / 4) / (std::numbers::pi / 2), 1e-5);
        QVERIFY(dot(bounce.velocity, bounce.normal) >= std::sqrt(16 - 0.64) * std::numbers::pi / 2);
    }

    void aFasterSurfacePushesTheBallClear()
    {
        Breakout game = shot(
            withGroup(
                R"("layout": ["d", "d", "d"], "x": 2, "y": 12, "speed": 100, "repeat": "once", "path": [{"x": 20, "y": 12}])",
                "ball.maxSpeed=20"),
            {6, 12}, {});
        const Event bounce = next(game, EventType::Bounce);
        COMPARE_NEAR(bounce.velocity, Vec2(20, 0));
        while (game.time() < 0.17) {
            game.step({});
            QVERIFY(game.events().empty());
            COMPARE_NEAR(ballOf(game).position.x, 2 + 100 * game.time() + 1.3, 1e-3);
            COMPARE_NEAR(length(ballOf(game).velocity), 20.0);
        }
        QCOMPARE(game.bricks().damage()[1], 1);
    }

    void aCrushedBallSlipsThroughAndIsSolidAgain()
    {
        Breakout game = shot(
            withGroup(
                R"("layout": ["ssssssssssssss"], "x": 14, "y": 20, "speed": 2, "repeat": "once", "path": [{"x": 14, "y": 23.5}])"),
            {14, 22}, {0, 8});
        const Event slip = next(game, EventType::Slip);
        COMPARE_NEAR(slip.time, (24 - 0.6 - 20.5) / 2, 0.01);
        QCOMPARE(slip.group, 0);
        QCOMPARE(next(game, EventType::Bounce).surface, Surface::Floor);
        COMPARE_NEAR(next(game, EventType::Bounce).position.y, 23 - 0.3);
    }

    void aBallRidesALiftWithoutSinking()
    {
        Breakout game = shot(
            withGroup(
                R"("layout": ["sss"], "x": 14, "y": 5, "speed": 2, "ease": "smooth", "path": [{"x": 14, "y": 15}])",
                "gravity.y=-20"),
            {14, 5.8}, {});
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
            game.step({});
            QVERIFY(ballOf(game).position.y >
                    game.groups().placementAt(0, game.time()).centre.y + 0.8 - 1e-6);
        }
    }

    void aHiddenGroupIsNotSolidButIsNeeded()
    {
        Breakout game =
            shot(livelyScene(
                     closedBox,
                     R"("groups": [{"id": "g", "layout": ["r"], "x": 1, "y": 12, "shown": false}])",
                     {"r"}),
                 {1, 5}, {0, 10});
        QCOMPARE(next(game, EventType::Break).group, -1);
        QCOMPARE(game.bricks().breakableLeft(), 1);
        QCOMPARE(game.outcome(), Outcome::Running);
    }

    void aBlastGoesRoundARingsSeamAndItsDropFalls()
    {
        Breakout game = shot(
            withGroup(R"("layout": ["xr.r.r"], "drops": [".....W"], "x": 14, "y": 12, "ring": 3)"),
            {14, 12}, {10, 0});
        const Event drop = next(game, EventType::Drop);
        COMPARE_NEAR(drop.position, Vec2(14 + 1.5, 12 - 1.5 * std::sqrt(3)));
        QCOMPARE(game.bricks().breakableLeft(), 1);
    }

    /// In a group that lies just where the layout would, the game is the same.
    void everyTraitAndEffectWorksInAGroup()
    {
        const Layout rows{"rdxhgi#rdxh*gi", "xr!dhgrrxdirhr", "grdxihrdgxrhir"};
        Pack plain = livelyScene("field.floor=wall rules.lives=0 grid.offsetTop=2", "", rows);
        addRareMechanics(plain);
        plain.levels[0].randomDrops = {{1, 5}, {2, 5}};
        Pack grouped = plain;
        grouped.levels[0].groups = {{.id = "all",
                                     .layout = std::exchange(grouped.levels[0].layout, {}),
                                     .x = 14,
                                     .y = 20.5}};
        for (size_t tile = 1; tile <= plain.powerUps.size(); ++tile) {
            std::array games{gameOf(plain, tile), gameOf(grouped, tile)};
            for (int tick = 0; tick < 6 * ticksPerSecond; ++tick) {
                for (Breakout& game : games) {
                    if (tick == 30)
                        game.grant(Tile(tile));
                    game.step({14 + 9 * std::sin(tick / 50.0), true});
                }
                QVERIFY2(std::ranges::equal(games[0].bricks().allTiles(),
                                            games[1].bricks().allTiles()) &&
                             std::ranges::equal(games[0].bricks().damage(),
                                                games[1].bricks().damage()) &&
                             games[0].score() == games[1].score(),
                         qPrintable(QString("power-up %1, tick %2").arg(tile).arg(tick)));
            }
        }
    }

    void aRoundBrickIsADisc()
    {
        const Event bounce = firstBounce(livelyScene(closedBox + "grid.offsetTop=4", "", {"..o"}),
                                         {5.4, 5}, {0, 10});
        COMPARE_NEAR(bounce.normal, Vec2(0.5, -std::sqrt(0.75)));
        COMPARE_NEAR(bounce.position, Vec2(5, 19.5) + bounce.normal * 0.8);
    }

    void aTriangleIsNamedForItsSquareCorner()
    {
        const std::array<Vec2, 4> slopes{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
        for (size_t shape = 0; shape < slopes.size(); ++shape) {
            const Pack pack = livelyScene(closedBox + "grid.brickHeight=2 grid.offsetTop=11", "",
                                          {"..." + std::to_string(shape + 1)});
            const Vec2 side = slopes[shape];
            const Event slanted = firstBounce(pack, {7, 12 + 5 * side.y}, {0, -10 * side.y});
            COMPARE_NEAR(slanted.position, Vec2(7, 12 + 0.3 * std::numbers::sqrt2 * side.y));
            COMPARE_NEAR(slanted.velocity, Vec2(10 * side.x, 0));
            COMPARE_NEAR(firstBounce(pack, {7, 12 - 5 * side.y}, {0, 10 * side.y}).position,
                         Vec2(7, 12 - 1.3 * side.y));
        }
    }

    void trianglesInALineAreOneMirror()
    {
        const Pack pack = livelyScene(closedBox + "grid.brickHeight=2 grid.offsetTop=4", "",
                                      {"...1", "..1", ".1"});
        for (const double x :
             {4.0, 4 + 0.3 / std::numbers::sqrt2, 6 + 0.3 / std::numbers::sqrt2, 6.4})
            COMPARE_NEAR(firstBounce(pack, {x, 2}, {0, 10}).velocity, Vec2(10, 0));
    }
};

CAROM_TEST(GroupTest)

} // namespace carom::test

#include "GroupTest.moc"
