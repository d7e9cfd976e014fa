#include "core/game/GameList.h"
#include "core/game/replay/Recording.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class WholeStateTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyAndARewindAreTheSameGame()
    {
        Pack arcade = arcadeScene("field.floor=wall ball.acceleration=1", {"rxhgi", "rrrrr"});
        arcade.levels[0].randomDrops = {{1, 3}, {2, 3}};
        for (const Pack& pack : {arcade, towerScene(12)}) {
            const auto game = makeGame(pack, pack.levels[0], 3);
            Recording recording(*makeGame(pack, pack.levels[0], 3));
            std::unique_ptr<Game> earlier;
            for (int tick = 1; tick <= 900; ++tick) {
                const Input input{.target = tick % 300 / 10.0, .launch = true};
                game->step(input);
                recording.step(input);
                QVERIFY(game->sameStateAs(recording.game()));
                if (tick == 50)
                    earlier = game->clone();
            }
            QVERIFY(!game->sameStateAs(*earlier));
            recording.seek(50);
            QVERIFY(earlier->sameStateAs(recording.game()));
        }
    }

    void seesWhatTheHashLeavesOut()
    {
        // Both paddles end in one place, but only one is still moving.
        Breakout resting = gameOf(scene(""));
        Breakout moving = resting;
        const double start = resting.paddle().centre.x;
        resting.placeBall({{5, 10}, {}});
        moving.placeBall({{5, 10}, {}});
        resting.step({.target = start + 0.125});
        moving.step({.target = start});
        for (Breakout* game : {&resting, &moving})
            game->step({.target = start + 0.125});
        QCOMPARE(moving.hash(), resting.hash());
        QVERIFY(!moving.sameStateAs(resting));
    }

    void theTwoGamesAreNeverTheSame()
    {
        QVERIFY(!gameOf(scene("")).sameStateAs(towerGame("", {"##"})));
    }
};

CAROM_TEST(WholeStateTest)

} // namespace carom::test

#include "WholeStateTest.moc"
