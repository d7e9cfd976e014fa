#include "core/players/Player.h"
#include "tests/core/support/Allocations.h"
#include "tests/core/support/Lively.h"
#include "tests/core/support/MixedLevel.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class CoastingTest : public QObject {
    Q_OBJECT

private slots:
    /// Set CAROM_MIXED_LEVELS to search further.
    void stridesEndInTheSameStateAsSingleTicks()
    {
        for (int seed = 1;
             seed <= std::max(qEnvironmentVariableIntValue("CAROM_MIXED_LEVELS"), 300); ++seed) {
            Pack pack = mixedLevel(seed);
            if (seed % 3 == 0)
                addRandomMotion(pack, seed);
            Breakout striding = gameOf(pack, seed);
            Breakout ticking = striding;
            const char* name = std::array{"casual", "expert", "novice", "idle"}[seed % 4];
            const auto first = makePlayer(name, GameMode::Breakout, seed);
            const auto second = makePlayer(name, GameMode::Breakout, seed);
            for (int call = 0; hasTimeLeft(striding, 40); ++call) {
                // What a caller may do between two strides.
                for (Breakout* game : {&striding, &ticking}) {
                    if (call % 23 == 22)
                        game->grant(Tile(1 + (seed + call) % pack.powerUps.size()));
                }
                first->playOn(striding, striding.tick() + 1 + call * 37 % 300);
                do {
                    ticking.step(second->decide(ticking));
                } while (ticking.tick() < striding.tick() && ticking.events().empty());
                QVERIFY2(striding == ticking,
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(ticking.tick())));
            }
        }
    }

    void aChangeFromOutsideIsNoticed()
    {
        Pack pack = scene(closedBox);
        Breakout game = shot(pack, {14, 12}, {0.1, 0});
        Glide hand;
        game.advance(hand, 10);
        game.placeBall({{27, 12}, {14, 0}});
        game.advance(hand, 1000);
        QCOMPARE(game.events().size(), 1U);
        COMPARE_NEAR(game.events()[0].time, 10 * tickSeconds + 0.7 / 14);
    }

    void aStrideAllocatesNothing()
    {
        Breakout game = gameOf(mixedLevel(3));
        const auto player = makePlayer("casual", GameMode::Breakout, 1);
        const int64_t before = allocationCount();
        while (hasTimeLeft(game, 30))
            player->playOn(game, game.tick() + 100);
        QCOMPARE(allocationCount(), before);
    }
};

CAROM_TEST(CoastingTest)

} // namespace carom::test

#include "CoastingTest.moc"
