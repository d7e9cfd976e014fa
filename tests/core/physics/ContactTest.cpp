#include "core/base/Trig.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {

/// With the default grid, the brick in column c and row r spans x from 0.05 + 2c to 1.95 + 2c,
/// and y from 21.1 - r to 22 - r. The paddle spans x from 12 to 16, and y from 1.25 to 1.75.
class ContactTest : public QObject {
    Q_OBJECT

private slots:
    void nothingTunnels_data()
    {
        QTest::addColumn<double>("speed");
        for (const double speed : {10, 100, 500, 2000})
            QTest::addRow("%g", speed) << speed;
    }
    void nothingTunnels()
    {
        QFETCH(double, speed);
        const Pack pack =
            scene("field.height=100 grid.brickHeight=0.05 ball.maxSpeed=2000 ball.speed=" +
                      numberText(speed),
                  {"...#"});
        for (int offset = 0; offset < 100; ++offset) {
            const double share = offset / 100.0;
            const double distance = 20 * (share + 0.001);
            for (const auto& [surface, contact, heading] :
                 {std::tuple{Surface::Bricks, Vec2(6.05 + 1.9 * share, 97.65), up},
                  std::tuple{Surface::Paddle, Vec2(12 + 4 * share, 2.05), -up}}) {
                Breakout game = shot(pack, contact - heading * distance, heading * speed);
                const Event hit = next(game, EventType::Bounce);
                QCOMPARE(hit.surface, surface);
                COMPARE_NEAR(hit.position, contact);
                COMPARE_NEAR(hit.time, distance / speed);

                const Event last = game.events().back();
                COMPARE_NEAR(length(last.velocity), speed);
                COMPARE_NEAR(ballOf(game).position,
                             last.position + last.velocity * (game.time() - last.time));
            }
        }
    }

    void aSeamIsFlat()
    {
        const Pack pack = scene("grid.padding=0", {"rrr", "rrr"});
        for (const double offset : {0.0, 1e-6, -1e-6}) {
            Breakout game = shot(pack, {1.95 + offset, 15}, {0, 10});
            const auto bounces = collect(game, EventType::Bounce, 120);
            QCOMPARE(bounces.size(), 1U);
            COMPARE_NEAR(bounces[0].velocity, {0, -10});
            QCOMPARE(bounces[0].cell.row, 1);
            QCOMPARE(game.bricks().breakableLeft(), 5);
        }
    }

    void aShaftFlipsOnlyX()
    {
        Breakout game = shot(scene("grid.padding=0", Layout(18, "#.#")), {2.9, 6.5}, {8, 3});
        // It has 0.65 to the first side and 1.3 between sides, and covers 40 in five seconds.
        const auto bounces = collect(game, EventType::Bounce, 5 * ticksPerSecond);
        QCOMPARE(bounces.size(), 31U);
        for (double vx = 8; const Event& bounce : bounces)
            COMPARE_NEAR(bounce.velocity, {vx = -vx, 3});
    }

    void aCornerIsRound()
    {
        const Event hit = firstBounce(scene("", {"...r"}), {6.05 - 0.15, 15}, {0, 10});
        COMPARE_NEAR(hit.normal, {-0.5, -std::sqrt(0.75)});
        COMPARE_NEAR(hit.velocity, {-std::sqrt(75), -5});
    }

    void aNearMissOfACornerIsAMiss()
    {
        const Event hit = firstBounce(scene("", {"...r"}), {6.05 - 0.300001, 15}, {0, 10});
        QCOMPARE(hit.surface, Surface::Ceiling);
    }

    void aCornerOfTheFieldSendsItStraightBack()
    {
        for (const Vec2 toward : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
            const Vec2 start = Vec2(14, 12) + toward * Vec2(13.7 - 5, 11.7 - 5);
            Breakout game = shot(scene(closedBox), start, toward * 10.0);
            QCOMPARE(collect(game, EventType::Bounce, ticksPerSecond).size(), 2U);
            COMPARE_NEAR(ballOf(game).position, start);
            COMPARE_NEAR(ballOf(game).velocity, toward * -10.0);
        }
    }

    /// The gap between the two bricks is 0.56 wide, so the ball jams between their corners.
    void aRuleCannotTrapTheBallInAWedge()
    {
        for (const std::string mode : {"mirror", "clamp", "random"}) {
            const Pack pack = scene(
                "grid.padding=0.56 bounce.bricks.min=60 bounce.bricks.max=70 bounce.bricks.mode=" +
                    mode,
                {"##"});
            for (const double offset : {0.0, 0.001, 0.02}) {
                Breakout game = shot(pack, {2.23 + offset, 20}, {0, 10});
                QCOMPARE_LT(collect(game, EventType::Bounce, 30).size(), 30U);
                QCOMPARE_GT(distance(ballOf(game).position, {2.23, 21}), 1);
                COMPARE_NEAR(length(ballOf(game).velocity), 10);
            }
        }
    }

    void aBallRunsAlongASlotAsWideAsItself()
    {
        Breakout game = shot(scene(closedBox + "field.width=0.6"), {0.3, 5}, {6, 8});
        QCOMPARE_LT(collect(game, EventType::Bounce, ticksPerSecond).size(), 3U);
        COMPARE_NEAR(ballOf(game).position, {0.3, 15});
    }

    void aMovingPaddleHitsOnce_data()
    {
        QTest::addColumn<double>("paddleSpeed");
        QTest::addColumn<double>("y");
        for (const double y : {1.1, 1.5, 1.7, 1.8, 2.0}) {
            QTest::addRow("swept at height %g", y) << 60.0 << y;
            QTest::addRow("jumped at height %g", y) << 0.0 << y;
        }
    }
    void aMovingPaddleHitsOnce()
    {
        QFETCH(double, paddleSpeed);
        QFETCH(double, y);
        const Pack pack = scene("field.width=60 paddle.maxSpeed=" + numberText(paddleSpeed));
        for (const Vec2 velocity : {Vec2(-5, 0), Vec2(5, 0), Vec2(-3, -4), Vec2(0, -5)}) {
            Breakout game = shot(pack, {33, y}, velocity);
            int hits = 0;
            for (int tick = 0; tick < 40; ++tick) {
                game.step({.target = 48});
                hits += std::ranges::count(game.events(), Surface::Paddle, &Event::surface);
                QCOMPARE_LE(deepestOverlap(game, ballOf(game).position), 1e-9);
            }
            QCOMPARE(hits, 1);
        }
    }

    void thePaddleStopsRatherThanSqueeze()
    {
        for (const double y : {1.1, 1.5, 1.9}) {
            for (const Vec2 velocity : {Vec2(0), Vec2(5, 0), Vec2(-5, 0), Vec2(5, 0.1)}) {
                Breakout game = shot(scene("field.floor=wall"), {27.7, y}, velocity);
                for (int tick = 0; tick < 240; ++tick) {
                    game.step({.target = 28});
                    QCOMPARE_LE(deepestOverlap(game, ballOf(game).position), 1e-9);
                    QCOMPARE_LE(length(ballOf(game).velocity), 40);
                }
            }
        }
    }

    void aRandomRuleNeverLeadsIntoACorner()
    {
        Breakout game = gameOf(scene("bounce.bricks.mode=random bounce.bricks.max=89", {"...#"}));
        Random random(1);
        for (int hit = 0; hit < 100'000; ++hit) {
            const Vec2 outward{random.sign(), random.sign()};
            const Vec2 corner = Vec2(7, 21.55) + outward * Vec2(0.95, 0.45);
            const Vec2 normal = atDegrees(outward, random.between(-44, 44), 1);
            const Vec2 back = atDegrees(normal, random.between(-89, 89), 1);
            game.placeBall({corner + normal * 0.3 + back * 0.05, back * -10.0});
            game.step({});
            QCOMPARE(game.events().size(), 1U);
            QCOMPARE_GT(dot(ballOf(game).velocity, normal), 0);
            COMPARE_NEAR(length(ballOf(game).velocity), 10);
        }
    }

    void ourSineAgreesWithTheSystems()
    {
        for (int step = -1000; step <= 1000; ++step)
            COMPARE_NEAR(turned(up, step * 0.37), atDegrees(up, step * 0.37, 1), 2e-15);
        QVERIFY(turned(up, 90) == Vec2(1, 0));
    }
};

CAROM_TEST(ContactTest)

} // namespace carom::test

#include "ContactTest.moc"
