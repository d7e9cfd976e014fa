#include "core/formats/kbreakout/KBreakoutPack.h"
#include "core/formats/lbreakout/LBreakoutPack.h"
#include "tests/core/support/Imports.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

/// With one bonus falling from the top left cell, and the ball at rest.
Breakout withFalling(char32_t bonus)
{
    Pack pack = lbreakoutPack();
    pack.setPackValue(setting("ball.acceleration"), 0);
    pack.levels[0].layout = CellGrid(14, 1, {1, 0, 0, 1});
    pack.levels[0].setGrid(Layer::Drops, CellGrid(14, 1, {tileWithKey(pack.powerUps, bonus)}));
    Breakout game = shot(pack, {1, 20}, {0, 10});
    next(game, EventType::Drop);
    game.placeBall({{20, 10}, {}});
    return game;
}

} // namespace

/// The figures are those of LBreakoutHD on Medium, and of KBreakout.
class GamesOwnValuesTest : public QObject {
    Q_OBJECT

private slots:
    void lbreakoutReachesItsTopSpeedInThreeMinutes()
    {
        const Pack pack = openPack(casePath("lb-speed")).value().pack;
        const auto ball = pack.settingsOf(pack.levels[0]).ball;
        COMPARE_NEAR((ball.maxSpeed - ball.speed) / ball.acceleration, 180.0);
    }

    void itsGunFiresEvery150Milliseconds()
    {
        Breakout game = withFalling(U'0');
        give(game, U"p");
        const double first = next(game, EventType::Fire).time;
        COMPARE_NEAR(next(game, EventType::Fire).time - first, 0.15);
    }

    void noMagnetPullsItsNeutralBonuses()
    {
        for (const auto& [bonus, pulled] :
             {std::pair{U'!', false}, {U'&', false}, {U'?', false}, {U'l', true}, {U'd', true}}) {
            Breakout game = withFalling(bonus);
            for (const auto* magnet : {U"}", U"{"}) {
                give(game, magnet);
                collect(game, EventType::Catch, 10);
            }
            QCOMPARE(game.drops()[0].position.x != 1, pulled);
        }
    }

    void itsJokerDiscardsARandomBonus()
    {
        for (const auto& [bonus, catches] : {std::pair{U'?', 1U}, {U'&', 3U}}) {
            Breakout game = withFalling(bonus);
            grantKey(game, U'j');
            QCOMPARE(collect(game, EventType::Catch, 1).size(), catches);
            QVERIFY(game.drops().empty());
        }
    }

    void kbreakoutsBarStacksWithinItsBounds()
    {
        Breakout game = gameOf(openPack(casePath("kb-stack.levelset")).value().pack);
        QCOMPARE(game.paddle().size.y, 1.0);
        for (const auto& [gifts, pixels] : {std::pair{U"W", 84.0},
                                            {U"W", 117.6},
                                            {U"N", 84.0},
                                            {U"WWWWW", 250.0},
                                            {U"N", 250 / 1.4},
                                            {U"NNNNNNN", 30.0},
                                            {U"-", 60.0}}) {
            give(game, gifts);
            COMPARE_NEAR(game.paddle().size.x, pixels / 15);
        }
    }

    void soDoesItsSpeed()
    {
        Breakout game =
            shot(openPack(casePath("kb-stack.levelset")).value().pack, {20, 4}, {0, 14});
        for (const auto& [gifts, speed] : {std::pair{U"FF", 14 * 1.3 * 1.3},
                                           {U"S", 14 * 1.3},
                                           {U"FFFF", 30.0},
                                           {U"S", 30 / 1.3}}) {
            give(game, gifts);
            COMPARE_NEAR(length(ballOf(game).velocity), speed);
        }
        give(game, U"-");
        COMPARE_NEAR(length(next(game, EventType::Launch, {.launch = true}).velocity), 14.0);
    }

    void itsBrickOfThreeHitsScoresOnEach()
    {
        Pack pack = kbreakoutPack();
        pack.levels[0].layout = CellGrid(1, 1, {tileWithKey(pack.bricks, U'm')});
        Breakout game = gameOf(pack);
        for (const int score : {15, 30, 45}) {
            game.placeBall({{1, 21}, {0, 10}});
            next(game, EventType::Bounce);
            QCOMPARE(game.score(), score);
        }
    }

    void packsOfVersionOneStillExportWithoutLoss()
    {
        for (auto [key, pack] :
             {std::pair{"lbreakout", roughLBreakoutPack()}, {"kbreakout", roughKBreakoutPack()}}) {
            const auto every = [&own = pack](size_t count) {
                const CellGrid& layout = own.levels[0].layout;
                return CellGrid::made(layout.columns(), layout.rows(), [&](Cell cell) {
                    return Tile(layout.indexOf(cell) % count + 1);
                });
            };
            pack.levels[0].layout = every(pack.bricks.size());
            pack.levels[0].drops = every(pack.powerUps.size());
            QCOMPARE(textsOf(findFormat(key)->write(pack, {"/Set"}).value().losses), "");
        }
    }
};

CAROM_TEST(GamesOwnValuesTest)

} // namespace carom::test

#include "GamesOwnValuesTest.moc"
