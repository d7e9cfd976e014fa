#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {

class NudgeTest : public QObject {
    Q_OBJECT

private slots:
    void freesAnEndlessFlight_data()
    {
        QTest::addColumn<Pack>("pack");
        QTest::addColumn<Vec2>("position");
        QTest::addColumn<Vec2>("velocity");
        QTest::newRow("level") << scene("") << Vec2(14, 12) << Vec2(14, 0);
        QTest::newRow("half a degree up") << scene("") << Vec2(14, 12) << atDegrees(up, 89.5, 14);
        QTest::newRow("between two bricks")
            << scene("", {"..#...#"}) << Vec2(9, 21.5) << Vec2(14, 0);
        QTest::newRow("over a brick") << scene("", {"..#"}) << Vec2(5, 23) << Vec2(0, 14);
        QTest::newRow("corner to corner")
            << scene("grid.brickWidth=1 grid.brickHeight=1 grid.padding=0 grid.offsetLeft=8",
                     {"##...", "#....", ".....", "....#", "...##"})
            << Vec2(10.5, 19.5) << Vec2(10, -10);
        QTest::newRow("in a cup") << scene("", {"..#..#", "..#..#", "..####"}) << Vec2(8, 21)
                                  << Vec2(14, 0);
        QTest::newRow("lying in a cup")
            << scene("gravity.y=-10", {"..#..#", "..#..#", "..####"}) << Vec2(8, 20.3) << Vec2(0);
        QTest::newRow("at a standstill") << scene("") << Vec2(14, 12) << Vec2(0);
    }
    void freesAnEndlessFlight()
    {
        QFETCH(Pack, pack);
        QFETCH(Vec2, position);
        QFETCH(Vec2, velocity);
        for (int seed = 0; seed < 10; ++seed) {
            Breakout game = shot(pack, position, velocity, seed);
            COMPARE_NEAR(next(game, EventType::Nudge).time, 15);
            while (ballOf(game).position.y > 2.2 && game.time() < 600)
                game.step({});
            QCOMPARE_LT(game.time(), 600);
        }
    }

    void keepsTheSpeed()
    {
        Breakout game = shot(scene("rules.stallSeconds=2"), {14, 12}, {9, 0});
        const Event nudge = next(game, EventType::Nudge);
        COMPARE_NEAR(nudge.time, 2);
        COMPARE_NEAR(length(nudge.velocity), 9);
        QCOMPARE_LT(nudge.velocity.y, 0);
    }

    void zeroSecondsIsNever()
    {
        Breakout game = shot(scene("rules.stallSeconds=0"), {14, 12}, {9, 0});
        QVERIFY(collect(game, EventType::Nudge, 100 * ticksPerSecond).empty());
    }

    void thePaddleAndBreakableBricksPutItOff()
    {
        // Each return between paddle and ceiling takes just over three seconds.
        Breakout rally =
            shot(scene("rules.stallSeconds=4 bounce.paddle.mode=mirror"), {14, 3}, {0, -14});
        QVERIFY(collect(rally, EventType::Nudge, 30 * ticksPerSecond).empty());

        Pack pack = scene("rules.stallSeconds=1", {"r.r"});
        pack.bricks[0].hits = 1000;
        Breakout drumming = shot(pack, {3, 21.5}, {14, 0});
        QVERIFY(collect(drumming, EventType::Nudge, 30 * ticksPerSecond).empty());
    }
};

CAROM_TEST(NudgeTest)

} // namespace carom::test

#include "NudgeTest.moc"
