#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {

class GravityTest : public QObject {
    Q_OBJECT

private slots:
    void freeFlightIsAParabola()
    {
        Breakout game = shot(scene("gravity.x=2 gravity.y=-6"), {5, 10}, {3, 8});
        QVERIFY(collect(game, EventType::Bounce, 2 * ticksPerSecond).empty());
        COMPARE_NEAR(ballOf(game).position, {5 + 6 + 4, 10 + 16 - 12});
        COMPARE_NEAR(ballOf(game).velocity, {3 + 4, 8 - 12});
    }

    void aDropLandsAtTheSpeedOfItsHeight()
    {
        const Event hit = firstBounce(scene(closedBox + "gravity.y=-30"), {5, 10.3}, {});
        COMPARE_NEAR(hit.velocity, {0, std::sqrt(2 * 30 * 10)});
        // The tick's chord lies a little off the arc.
        COMPARE_NEAR(hit.time, std::sqrt(2 * 10 / 30.0), 1e-4);
    }

    void everyApexEqualsTheFirst()
    {
        Breakout game = shot(scene(closedBox + "gravity.y=-30"), {5, 5.3}, {});
        for (int bounce = 0; bounce < 10'000; ++bounce) {
            next(game, EventType::Bounce);
            while (ballOf(game).velocity.y > 0)
                game.step({});
            const Ball& ball = ballOf(game);
            COMPARE_NEAR(ball.position.y + ball.velocity.y * ball.velocity.y / 60, 5.3, 5e-6);
        }
    }

    void aFallStopsGainingAtTheTopSpeed()
    {
        Breakout game =
            shot(scene("field.height=1000 gravity.y=-500 ball.maxSpeed=25"), {5, 990}, {});
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            const Vec2 before = ballOf(game).position;
            game.step({});
            QCOMPARE_LE(distance(before, ballOf(game).position), 25 * tickSeconds + 1e-9);
        }
        COMPARE_NEAR(ballOf(game).velocity, {0, -25});
    }

    void aLaunchKeepsToTheTopSpeed()
    {
        Breakout game = gameOf(scene("ball.speed=90 ball.maxSpeed=25"));
        COMPARE_NEAR(length(next(game, EventType::Launch, {.launch = true}).velocity), 25);
    }

    void aRestingBallSlides()
    {
        Breakout game = shot(scene(closedBox + "gravity.x=2 gravity.y=-30"), {5, 0.3}, {1, 0});
        QVERIFY(collect(game, EventType::Bounce, 2 * ticksPerSecond).empty());
        COMPARE_NEAR(ballOf(game).position, {5 + 2 + 4, 0.3});
    }

    void aSlidingBallDoesNotCatchOnSeams()
    {
        const Pack pack = scene(closedBox + "gravity.y=-30 grid.padding=0", {"##############"});
        Breakout game = shot(pack, {1, 22.3}, {7, 0});
        QVERIFY(collect(game, EventType::Bounce, 3 * ticksPerSecond).empty());
        COMPARE_NEAR(ballOf(game).position, {22, 22.3});
    }

    void aBallLiesStillInACorner()
    {
        Breakout game = shot(scene(closedBox + "gravity.x=-20 gravity.y=-30"), {0.3, 0.3}, {});
        QVERIFY(collect(game, EventType::Bounce, ticksPerSecond).empty());
        COMPARE_NEAR(ballOf(game).position, {0.3, 0.3});
        COMPARE_NEAR(ballOf(game).velocity, {0, 0});
    }
};

CAROM_TEST(GravityTest)

} // namespace carom::test

#include "GravityTest.moc"
