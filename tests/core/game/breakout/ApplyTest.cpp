#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class ApplyTest : public QObject {
    Q_OBJECT

private slots:
    void anEffectActsAtOnceAndWithoutACatch()
    {
        Pack pack = scene("rules.lives=3", {"r"});
        pack.powerUps = {{.key = 'p', .amount = 70},
                         {.key = 'l', .effect = Effect::Life, .amount = 2},
                         {.key = 'd', .effect = Effect::Darkness, .seconds = 1},
                         {.key = 'w', .effect = Effect::Win}};
        Breakout game = gameOf(pack);
        for (const Tile tile : {0, 1, 2, 3, 5})
            game.apply(tile);
        QCOMPARE(game.score(), 70);
        QCOMPARE(game.lives(), 5);
        QVERIFY(game.has(Effect::Darkness));
        QVERIFY(game.events().empty());
        QCOMPARE(collect(game, EventType::Expire, ticksPerSecond + 1).size(), 1U);

        game.apply(4);
        QCOMPARE(game.outcome(), Outcome::Won);
        game.apply(1);
        QCOMPARE(game.score(), 70);
    }
};

CAROM_TEST(ApplyTest)

} // namespace carom::test

#include "ApplyTest.moc"
