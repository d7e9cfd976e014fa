#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

#include <set>

namespace carom::test {
namespace {

/// With its ball at rest out of the way, after the step in which these power-ups act.
Breakout given(const std::u32string& keys, const Pack& pack = arcadeScene("rules.stallSeconds=0"))
{
    Breakout game = shot(pack, {27, 12}, {});
    give(game, keys);
    return game;
}

/// Just after the ball has broken a brick at (3, 21.55) that held 250 points.
Breakout dropping()
{
    Pack pack = arcadeScene("rules.stallSeconds=0", {".r.r"});
    pack.levels[0].setGrid(Layer::Drops, {4, 1, {noTile, tileWithKey(pack.powerUps, U'$')}});
    Breakout game = shot(pack, {3, 20.8}, {0, 0.1});
    next(game, EventType::Drop);
    return game;
}

} // namespace

class PowerUpTest : public QObject {
    Q_OBJECT

private slots:
    /// At 6 units a second, its underside takes 3.25 s from 21.25 to the paddle's top at 1.75.
    void aDropFallsAndIsCaught()
    {
        Breakout game = dropping();
        const Event caught = next(game, EventType::Catch, {.target = 3});
        COMPARE_NEAR(caught.time, 3.25, 1.1 * tickSeconds);
        COMPARE_NEAR(caught.position, {3, 2.05}, 0.051);
        QCOMPARE(game.score(), 260);
        QVERIFY(game.drops().empty());
    }

    void aDropIsMissedUnlessThePaddleSweepsThroughIt()
    {
        Breakout game = dropping();
        QVERIFY(collect(game, EventType::Catch, 400, {.target = 26}).empty());
        Breakout missing = game;
        QVERIFY(collect(missing, EventType::Catch, 100).empty());
        QVERIFY(missing.drops().empty());

        Pack pack = arcadeScene("", {"......r.r"});
        pack.levels[0].setGrid(Layer::Drops, CellGrid(9, 1).painted(std::vector{Cell{6, 0}}, 1));
        game = shot(pack, {13, 20.8}, {0, 0.1});
        QVERIFY(collect(game, EventType::Catch, 400, {.target = 26}).empty());
        QCOMPARE(collect(game, EventType::Catch, 1, {.target = 2}).size(), 1U);
    }

    void randomDropsFollowTheSeedAndLeaveTheBallAlone()
    {
        Pack pack = arcadeScene("", {"xxxxxxxx#r"});
        const Event plainLaunch = [&] {
            Breakout plain = gameOf(pack);
            return next(plain, EventType::Launch, {.launch = true});
        }();
        pack.levels[0].randomDrops = {{1, 9}};
        Breakout game = gameOf(pack);
        QCOMPARE(next(game, EventType::Launch, {.launch = true}).velocity, plainLaunch.velocity);
        game.placeBall({{1, 20}, {0, 10}});
        QCOMPARE(collect(game, EventType::Drop, 20).size(), 8U);

        pack.levels[0].randomDrops = {{1, 1}};
        std::set<int> columns;
        for (int seed = 0; seed < 100; ++seed) {
            game = shot(pack, {1, 20}, {0, 10}, seed);
            for (const Event& drop : collect(game, EventType::Drop, 20))
                columns.insert(drop.cell.column);
        }
        QCOMPARE(columns.size(), 8U);
    }

    void differentOnesMultiplyAndTheSameStartsAgain()
    {
        Breakout game = given(U"WN");
        COMPARE_NEAR(game.paddle().size.x, 4 * 1.6 * 0.6);
        COMPARE_NEAR(next(game, EventType::Expire).time, 8);
        COMPARE_NEAR(game.paddle().size.x, 6.4);
        grantKey(game, U'W');
        game.step({});
        COMPARE_NEAR(game.paddle().size.x, 6.4);
        COMPARE_NEAR(next(game, EventType::Expire).time, 8 + 15);
        COMPARE_NEAR(game.paddle().size.x, 4);
    }

    void aWideningPaddlePushesTheBallAndKeepsInsideTheWalls()
    {
        Breakout game = gameOf(arcadeScene(""));
        game.step({0});
        game.placeBall({{5, 1.5}, {}});
        grantKey(game, U'W');
        game.step({});
        COMPARE_NEAR(game.paddle().box().low.x, 0);
        COMPARE_NEAR(ballOf(game).position, {6.7, 1.5});
    }

    void aFastBallIsAsSlowAsBeforeAfterwards()
    {
        for (const auto& [limit, fast] : {std::pair{"40", 14 * 1.35}, {"15", 15}}) {
            Breakout game =
                shot(arcadeScene(closedBox + "ball.maxSpeed=" + limit), {5, 5}, {14, 0});
            grantKey(game, U'F');
            game.step({});
            COMPARE_NEAR(length(ballOf(game).velocity), fast);
            next(game, EventType::Expire);
            COMPARE_NEAR(length(ballOf(game).velocity), 14);
        }
    }

    void aSplitFansOutUpToTheCap()
    {
        Breakout game = shot(arcadeScene(closedBox), {14, 10}, {0, 10});
        grantKey(game, U'3');
        const auto launches = collect(game, EventType::Launch, 1);
        QCOMPARE(launches.size(), 2U);
        COMPARE_NEAR(launches[0].velocity, atDegrees(up, 25, 10));
        COMPARE_NEAR(launches[1].velocity, atDegrees(up, -25, 10));
        QCOMPARE(given(U"33333B").balls().size(), 64U);
    }

    void aLifeGoesWithTheLastBallAndEndsAllEffects()
    {
        Breakout game = shot(arcadeScene("paddle.width=0.01"), {3, 1}, {0, -10});
        for (const char32_t key : {U'B', U'W'})
            grantKey(game, key);
        QCOMPARE(next(game, EventType::Lost).ball, 0);
        QCOMPARE(game.lives(), 3);
        QCOMPARE(ballOf(game).id, 1);
        next(game, EventType::LifeLost);
        QCOMPARE(game.lives(), 2);
        QVERIFY(game.activeEffects().empty());
        COMPARE_NEAR(game.paddle().size.x, 0.01);
    }

    /// Halfway to its end, the paddle aims halfway from 5° to 60°.
    void aStuckBallKeepsItsPlaceAndItsAim()
    {
        Breakout game = given(U"G");
        game.placeBall({{15, 5}, {0, -10}});
        next(game, EventType::Bounce);
        game.step({6});
        COMPARE_NEAR(ballOf(game).position, {7, 2.05});
        COMPARE_NEAR(next(game, EventType::Launch, {.launch = true}).velocity,
                     atDegrees(up, 32.5, 14));
    }

    void aPiercingBallBouncesOnlyOffWhatCannotBreak()
    {
        Breakout game = given(U"P", arcadeScene("", {"#r", "d.", "h."}));
        game.placeBall({{1, 15}, {0, 30}});
        const Event bounce = next(game, EventType::Bounce);
        COMPARE_NEAR(bounce.position, {1, 20.8});
        QCOMPARE(game.score(), 35);
    }

    void theSafetyFloorClosesTheVoidForAWhile()
    {
        Breakout game = given(U"_");
        game.placeBall({{3, 1}, {0, -10}});
        COMPARE_NEAR(next(game, EventType::Bounce).position, {3, 0.3});
        QCOMPARE_GT(next(game, EventType::Lost).time, 12);
    }

    /// They fly at 30 from y = 1.75, and have a radius of 0.1.
    void missilesSkipNoBrickHoweverThin()
    {
        Breakout game =
            given(U"M", arcadeScene("grid.brickHeight=0.01 grid.offsetLeft=13", {"rr", "d."}));
        const auto hits = collect(game, EventType::MissileHit, 170);
        QCOMPARE(hits.size(), 3U);
        COMPARE_NEAR(hits[0].position, {14, 21.78});
        COMPARE_NEAR(hits[0].time, (21.78 - 1.75) / 30);
        COMPARE_NEAR(hits[1].time - hits[0].time, 1.0 / 3);
        QCOMPARE(game.score(), 35);
    }

    void missilesFollowTheTiltAndBreakFloaters()
    {
        Pack pack = arcadeScene("", {}, {{.x = 11, .y = 15.5, .score = 7}});
        pack.paddlePath = pathThrough({{0, 1}, {28, 22}});
        Breakout game = given(U"M", pack);
        COMPARE_NEAR(game.missiles()[0].velocity, Vec2(-0.6, 0.8) * 30.0);
        COMPARE_NEAR(next(game, EventType::MissileHit).position, {11 + 0.66, 15.5 - 0.88});
        QCOMPARE(game.score(), 7);
    }

    void livesAreGivenAndCarriedOver()
    {
        Pack pack = arcadeScene("");
        pack.powerUps.push_back({.key = U'-', .effect = Effect::Life, .amount = -9});
        QCOMPARE(given(U"+", pack).lives(), 4);
        QCOMPARE(given(U"-", pack).lives(), 1);
        Breakout game = given(U"+", arcadeScene("rules.lives=0"));
        game.carryOver(70, 5);
        QCOMPARE(game.lives(), 0);
        game = gameOf(pack);
        game.carryOver(70, 5);
        QCOMPARE(game.lives(), 5);
        QCOMPARE(game.score(), 70);
    }
};

CAROM_TEST(PowerUpTest)

} // namespace carom::test

#include "PowerUpTest.moc"
