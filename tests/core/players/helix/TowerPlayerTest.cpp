#include "core/players/helix/TowerPlayer.h"
#include "core/formats/files/PackFile.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

bool winsUnharmed(Helix game)
{
    const int lives = game.lives();
    playOut(game, *makePlayer("perfect", GameMode::Helix, 1), 600, [] {});
    return game.outcome() == Outcome::Won && game.lives() == lives;
}

} // namespace

class TowerPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void winsTheFiveTowersWhichIdleDoesNot()
    {
        const Pack pack = loadPack(CAROM_SOURCE_DIR "/levels/towers.carom").value().pack;
        QCOMPARE(pack.levels.size(), 5U);
        for (const Level& level : pack.levels) {
            for (const Difficulty difficulty : {Difficulty::Normal, Difficulty::Hard})
                QVERIFY2(winsUnharmed({pack, atDifficulty(pack, level, difficulty), 1}),
                         level.name.c_str());
            Helix idle(pack, level, 1);
            playOut(idle, *makePlayer("idle", GameMode::Helix, 1), 60, [] {});
            QVERIFY2(idle.outcome() != Outcome::Won && idle.lives() == 3, level.name.c_str());
        }
    }

    void winsATowerOf500Floors()
    {
        const Pack pack = towerScene(500);
        QVERIFY(winsUnharmed({pack, pack.levels[0], 1}));
    }

    /// At 15° a bounce it can hop no hazard.
    void goesTheLongWayRoundAHazard()
    {
        QVERIFY(winsUnharmed(towerGame("helix.turnSpeed=22.5", {"#!.#########", "************"})));
    }

    void passesOverAGapThatLeadsIntoATrap()
    {
        QVERIFY(winsUnharmed(
            towerGame("helix.turnSpeed=90", {"#.#####.####", "!#!!!!!#.!!!", "************"})));
    }

    void wearsAPlatformAway()
    {
        QVERIFY(winsUnharmed(towerGame("", {"#####h######", "************"})));
    }

    void smashesThroughAFloorOfHazards()
    {
        QVERIFY(winsUnharmed(towerGame("helix.smashAfter=2", {"##..########", "##..########",
                                                              "!!!!!!!!!!!!", "************"})));
    }

    void rollsABallThatDoesNotBounce()
    {
        QVERIFY(winsUnharmed(towerGame("helix.bounce=fixed helix.bounceHeight=0",
                                       {"######..####", "#..#########", "************"})));
    }

    void staysAliveWhereThereIsNoWayDown()
    {
        Helix game = towerGame("", {"###!!###!###", "************"}, {{0, 50}});
        TowerPlayer player;
        playOut(game, player, 30, [] {});
        QCOMPARE(game.lives(), 3);
        QVERIFY(player.fruitlessSearches() > 8);
    }

    void plansAfreshWhenASettingChanges()
    {
        Pack pack = towerScene(8);
        Helix game(pack, pack.levels[0], 1);
        TowerPlayer player;
        playOut(game, player, 0.1, [] {});
        pack.setPackValue(setting("helix.gravity"), 30);
        game.retune(pack, pack.levels[0]);
        playOut(game, player, 60, [] {});
        QCOMPARE(game.outcome(), Outcome::Won);
        QCOMPARE(game.lives(), 3);
    }
};

CAROM_TEST(TowerPlayerTest)

} // namespace carom::test

#include "TowerPlayerTest.moc"
