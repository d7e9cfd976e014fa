#include "core/edits/SettingEdits.h"
#include "core/formats/files/PackFile.h"
#include "tests/core/support/Allocations.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {
namespace {

/// Sends the ball straight up at the brick in a column of row 0.
void strike(Breakout& game, int column)
{
    game.placeBall({{1 + 2 * column, 20}, {0, 10}});
    next(game, EventType::Bounce);
}

Event miss(Breakout& game)
{
    game.placeBall({{3, 1}, {0, -10}});
    return next(game, EventType::Lost);
}

/// Follows the ball a little off centre, with no generator of its own.
Input chase(const Breakout& game)
{
    return {ballOf(game).position.x + double(game.tick() % 7 - 3) / 2, true};
}

uint64_t hashAfter(Breakout game, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        game.step(chase(game));
    return game.hash();
}

} // namespace

class BreakoutTest : public QObject {
    Q_OBJECT

private slots:
    void theBallWaitsOnThePaddle()
    {
        Breakout game = gameOf(scene("gravity.y=-9"));
        QVERIFY(collect(game, EventType::Launch, 20 * ticksPerSecond, {.target = 6}).empty());
        QVERIFY(ballOf(game).held);
        COMPARE_NEAR(ballOf(game).position, {6, 2.05});
    }

    void eachLaunchIsRandomWithinItsRange()
    {
        Breakout game = gameOf(scene("rules.lives=0"));
        std::map<int, int> launchesByThirdOfRange;
        for (int life = 0; life < 600; ++life) {
            const Event launch = next(game, EventType::Launch, {.launch = true});
            const double degrees = degreesFrom(up, launch.velocity);
            COMPARE_NEAR(launch.position, {14, 2.05});
            COMPARE_NEAR(length(launch.velocity), 14);
            COMPARE_NEAR(std::abs(degrees), 30, 15);
            ++launchesByThirdOfRange[int(std::round(degrees / 10))];
            miss(game);
        }
        QCOMPARE(launchesByThirdOfRange.size(), 6U);
        for (const auto& [third, count] : launchesByThirdOfRange)
            COMPARE_NEAR(double(count), 100, 37);
    }

    void bricksBreakAfterTheirHitsAndScoreOnce()
    {
        Breakout game = gameOf(scene("", {"rd#r"}));
        strike(game, 0);
        QCOMPARE(game.events().back().type, EventType::Break);
        QCOMPARE(game.score(), 10);
        strike(game, 1);
        QCOMPARE(game.score(), 10);
        QCOMPARE(game.bricks().damage()[1], 1);
        strike(game, 1);
        QCOMPARE(game.events().back().cell, (Cell{1, 0}));
        for (int hit = 0; hit < 5; ++hit)
            strike(game, 2);
        QCOMPARE(game.score(), 35);
        QVERIFY(std::ranges::equal(game.bricks().tiles(), std::vector<Tile>{0, 0, 3, 1}));
        QCOMPARE(game.outcome(), Outcome::Running);
    }

    void theLastBreakableBrickWins()
    {
        Breakout game = gameOf(scene("", {"r#"}));
        strike(game, 0);
        QCOMPARE(game.outcome(), Outcome::Won);
        COMPARE_NEAR(game.time(), 0.08);
        QCOMPARE(hashAfter(game, 10), game.hash());
    }

    void aLevelWithNothingToBreakRunsOn()
    {
        Breakout game = gameOf(scene("", {"#"}));
        strike(game, 0);
        QCOMPARE(game.outcome(), Outcome::Running);
    }

    void theLastLifeLoses()
    {
        Breakout game = gameOf(scene("", {"r"}));
        COMPARE_NEAR(miss(game).position, {3, -0.3});
        QCOMPARE(game.lives(), 2);
        QVERIFY(ballOf(game).held);
        miss(game);
        QCOMPARE(game.outcome(), Outcome::Running);
        miss(game);
        QCOMPARE(game.lives(), 0);
        QCOMPARE(game.outcome(), Outcome::Lost);
    }

    void livesCanBeMadeUnlimited()
    {
        Breakout game = gameOf(scene("", {"r"}));
        game.makeLivesUnlimited();
        for (int life = 0; life < 5; ++life)
            miss(game);
        QCOMPARE(game.outcome(), Outcome::Running);
    }

    void theBallTakesTheColourOfTheLastBrick()
    {
        Breakout game = gameOf(scene("", {"rd#"}));
        for (int column = 0; column < 3; ++column) {
            strike(game, column);
            QCOMPARE(int(ballOf(game).colorOf), column + 1);
        }
        miss(game);
        QCOMPARE(ballOf(game).colorOf, noTile);

        Breakout plain = gameOf(scene("ball.takesBrickColor=false", {"d"}));
        strike(plain, 0);
        QCOMPARE(ballOf(plain).colorOf, noTile);
    }

    void accelerationLastsForOneLife()
    {
        Breakout game = shot(scene("ball.acceleration=2"), {14, 20}, {14, 0});
        collect(game, EventType::Bounce, 3 * ticksPerSecond);
        COMPARE_NEAR(length(ballOf(game).velocity), 20);
        game.placeBall({{14, 2.051}, {0, -1}});
        COMPARE_NEAR(length(next(game, EventType::Bounce).velocity), 20);
        miss(game);
        COMPARE_NEAR(length(next(game, EventType::Launch, {.launch = true}).velocity), 14);
    }

    void thePaddleStaysBetweenTheWalls()
    {
        Breakout game = gameOf(scene(""));
        for (const auto& [target, x] : {std::pair{-50.0, 2.0}, {9, 9}, {qQNaN(), 9}, {1e300, 26}}) {
            game.step({target});
            COMPARE_NEAR(game.paddle().centre.x, x);
        }
    }

    void thePaddleKeepsToItsLimitsAndStopsOnTarget()
    {
        Breakout game = gameOf(scene("paddle.maxSpeed=10 paddle.acceleration=40"));
        double fastest = 0;
        // Ten units take 1 s at the top speed, and starting and stopping add a quarter.
        for (int tick = 0; tick < 1.3 * ticksPerSecond; ++tick) {
            const double before = game.paddle().velocity;
            game.step({24});
            COMPARE_NEAR(game.paddle().velocity, before, 40 * tickSeconds + 1e-9);
            QCOMPARE_LE(game.paddle().centre.x, 24 + 1e-9);
            fastest = std::max(fastest, game.paddle().velocity);
        }
        COMPARE_NEAR(fastest, 10);
        COMPARE_NEAR(game.paddle().centre.x, 24);
    }

    void retuningTakesPhysicsAndLeavesGeometry()
    {
        Pack pack = scene("", {"#"});
        Breakout game = shot(pack, {5, 12}, {7, 0});
        changeSetting(pack, 0, setting("gravity.y"), -12, Scope::Level);
        changeSetting(pack, 0, setting("ball.speed"), 28, Scope::Pack);
        changeSetting(pack, 0, setting("field.width"), 6, Scope::Pack);
        pack.bricks[2].bounce = {BounceMode::Clamp, 30, 30};
        game.retune(pack, pack.levels[0]);

        collect(game, EventType::Bounce, ticksPerSecond);
        COMPARE_NEAR(ballOf(game).position, {19, 6});
        strike(game, 0);
        COMPARE_NEAR(std::abs(degreesFrom(-up, game.events().front().velocity)), 30);
    }

    void aCopyPlaysOnAlike()
    {
        Breakout game = gameOf(samplePack());
        const uint64_t straightThrough = hashAfter(game, 2400);
        for (int tick = 0; tick < 1200; ++tick)
            game.step(chase(game));
        QCOMPARE(hashAfter(game, 1200), straightThrough);
        QCOMPARE_NE(hashAfter(gameOf(samplePack(), 2), 2400), straightThrough);
    }

    /// These were recorded. Whatever changes them changes every game that a seed stands for.
    void gamesAreTheSameEverywhere()
    {
        const Pack pack =
            loadPack(CAROM_SOURCE_DIR "/tests/portable/version1/samples.carom").value().pack;
        QStringList hashes;
        for (const Level& level : pack.levels)
            hashes += QString::number(hashAfter({pack, level, 7}, 60 * ticksPerSecond), 16);
        QCOMPARE(hashes.join(' '), "b8ab3866213b954d 278e1c9b5f75f14 1a039a6df5cdece7");
    }

    void aTickAllocatesNothing_data()
    {
        QTest::addColumn<Pack>("pack");
        QTest::newRow("sample") << samplePack();
        QTest::newRow("misses and nudges")
            << scene("paddle.width=0.1 rules.lives=0 rules.stallSeconds=1");
        QTest::newRow("most contacts")
            << scene("field.width=0.61 ball.speed=2000 ball.maxSpeed=2000 rules.lives=0");
    }
    void aTickAllocatesNothing()
    {
        QFETCH(Pack, pack);
        const int64_t atFirst = allocationCount();
        Breakout original = gameOf(pack);
        Breakout copy = original;
        QCOMPARE_GT(allocationCount(), atFirst);

        for (Breakout* game : {&original, &copy}) {
            const int64_t before = allocationCount();
            for (int tick = 0; tick < 60 * ticksPerSecond; ++tick)
                game->step(chase(*game));
            QCOMPARE(allocationCount() - before, 0);
        }
    }
};

CAROM_TEST(BreakoutTest)

} // namespace carom::test

#include "BreakoutTest.moc"
