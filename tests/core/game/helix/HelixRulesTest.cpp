#include "core/game/helix/Helix.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {

/// The ball first lands after 1/3 s, a bounce takes 2/3 s, and each further floor 1/3 s.
class HelixRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlatformCrumblesAfterItsHits()
    {
        Helix game = towerGame("", {"d###", "####"});
        COMPARE_NEAR(next(game, EventType::Break).time, 1);
        QCOMPARE(game.score(), 25);
        QCOMPARE(game.outcome(), Outcome::Running);
        COMPARE_NEAR(next(game, EventType::Pass).time, 5.0 / 3);
    }

    void aPlatformHealsAndAnInvisibleOneShows()
    {
        Helix game = towerGame("", {"hi##"});
        next(game, EventType::Bounce);
        QVERIFY(game.bricks().hidden(1));
        next(game, EventType::Bounce, {.target = 135});
        QVERIFY(!game.bricks().hidden(1));
        COMPARE_NEAR(next(game, EventType::Heal, {.target = 225}).time, 7.0 / 3,
                     1.01 * tickSeconds);
        QCOMPARE(game.bricks().damage()[0], 0);
    }

    void theGoalWins()
    {
        Helix game = towerGame("", {".###", "****"});
        next(game, EventType::Bounce);
        QCOMPARE(game.outcome(), Outcome::Won);
        COMPARE_NEAR(game.time(), 2.0 / 3);
    }

    void thePlatformUnderTheBallsMiddleDecides()
    {
        Helix safe = towerGame("", {"#!##"});
        QVERIFY(collect(safe, EventType::Lost, 120, {.target = 89}).empty());
        Helix burnt = towerGame("", {"#!##"});
        QCOMPARE(next(burnt, EventType::Lost, {.target = 91}).cell, (Cell{1, 0}));
    }

    void aLostLifeStartsAgainOverTheLastSafeFloor()
    {
        Helix game = towerGame("", {".###", "#.##", "#!##"});
        QCOMPARE(next(game, EventType::Bounce).cell, (Cell{0, 1}));
        QCOMPARE(next(game, EventType::Lost, {.target = 135}).cell, (Cell{1, 2}));
        QCOMPARE(game.lives(), 2);
        COMPARE_NEAR(game.turn(), 45);
        COMPARE_NEAR(ballOf(game).position.y, -0.7);
        COMPARE_NEAR(game.lowestY(), -0.7);
        QCOMPARE(game.floorsPassed(), 1);

        // The floor that it passes again scores nothing.
        QCOMPARE(game.score(), 20);
        next(game, EventType::Lost, {.target = 135});
        QCOMPARE(game.score(), 20);
        next(game, EventType::Lost, {.target = 135});
        QCOMPARE(game.outcome(), Outcome::Lost);
    }

    void ifThatPlatformHasCrumbledTheNearestSafeOneServes()
    {
        Helix game = towerGame("", {"r!!#", "!!!!"});
        next(game, EventType::Lost);
        COMPARE_NEAR(game.turn(), -45);
        QCOMPARE(next(game, EventType::Bounce).cell, (Cell{3, 0}));
    }

    void aNewLifeLandsOnASpinningFloorsSafePlatform()
    {
        Helix game = towerGame("", {"!!!!!!#!!!!!"}, {{0, 540}});
        QCOMPARE(next(game, EventType::Bounce).cell.column, 6);
        next(game, EventType::Lost, {.target = 100});
        QCOMPARE(next(game, EventType::Bounce).cell.column, 6);
        QCOMPARE(game.lives(), 2);
    }

    void fallingOutOfTheTowerCostsALife()
    {
        Helix game = towerGame("", {".###"});
        COMPARE_NEAR(next(game, EventType::LifeLost).time, 2.0 / 3);
        COMPARE_NEAR(ballOf(game).position.y, 1.3);
    }

    void eachFloorOfOneFallScoresMore()
    {
        Helix game = towerGame("", {".###", ".###", ".###", "#.##", "####"});
        next(game, EventType::Bounce);
        QCOMPARE(game.score(), 10 + 20 + 30);
        next(game, EventType::Bounce, {.target = 135});
        QCOMPARE(game.score(), 60 + 10);
        QCOMPARE(game.floorsPassed(), 4);
    }

    void aLongFallSmashesOnePlatformEvenADeadlyOne()
    {
        Helix game = towerGame("helix.smashAfter=2", {".###", ".###", "!###", "####"});
        next(game, EventType::Pass);
        QVERIFY(!game.smashing());
        next(game, EventType::Pass);
        QVERIFY(game.smashing());
        QCOMPARE(next(game, EventType::Break).cell, (Cell{0, 2}));
        const Event landing = next(game, EventType::Bounce);
        QCOMPARE(landing.cell.row, 3);
        COMPARE_NEAR(landing.time, 4.0 / 3);
        QCOMPARE(game.lives(), 3);
    }

    void aSmashTakesAllThatIsInTheWayButNoGoal()
    {
        Helix game = towerGame("helix.smashAfter=1", {"....", "####", "....", "****"});
        QCOMPARE(collect(game, EventType::Break, 240, {.target = 90}).size(), 2U);
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void aShortFallSmashesNothing()
    {
        for (const char* settings : {"", "helix.smashAfter=3"}) {
            Helix game = towerGame(settings, {".###", ".###", "####"});
            QCOMPARE(next(game, EventType::Bounce).cell.row, 2);
        }
    }

    void hardIsTheSameFallOnAFasterClock()
    {
        const Pack pack = helixScene("", {"..", "..", "##"});
        Helix game(pack, atDifficulty(pack, pack.levels[0], Difficulty::Hard), 1);
        const Event landing = next(game, EventType::Bounce);
        COMPARE_NEAR(landing.time, 1 / 1.25);
        COMPARE_NEAR(landing.velocity.y, 6 * 1.25);
    }
};

CAROM_TEST(HelixRulesTest)

} // namespace carom::test

#include "HelixRulesTest.moc"
