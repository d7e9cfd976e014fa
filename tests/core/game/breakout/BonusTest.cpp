#include "core/checks/Checks.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/lbreakout/LBreakoutPack.h"
#include "core/players/breakout/PerfectPlayer.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

#include <set>

namespace carom::test {
namespace {

template <typename Entry>
CellGrid gridOf(const std::vector<Entry>& palette, const Layout& rows)
{
    std::vector<Tile> tiles(size_t{14} * 18);
    for (size_t row = 0; row < rows.size(); ++row) {
        for (size_t column = 0; column < rows[row].size(); ++column)
            tiles[row * 14 + column] = tileWithKey(palette, char32_t(rows[row][column]));
    }
    return {14, 18, tiles};
}

/// A level of LBreakout, in which cell (c, r) has its centre at (2c + 1, 22.5 − r). The power-ups
/// `L`, `N`, `R`, `S` and `B` are KBreakout's: lose a life, next level, reveal, soften, more bombs.
Pack levelOf(const Layout& bricks = {}, const Layout& bonuses = {})
{
    Pack pack = lbreakoutPack();
    for (const auto& [key, effect] : {std::pair{U'L', Effect::LoseLife},
                                      {U'N', Effect::Win},
                                      {U'R', Effect::Reveal},
                                      {U'S', Effect::Soften},
                                      {U'B', Effect::SpreadBombs}})
        pack.powerUps.push_back({.key = key, .name = "Gift", .effect = effect});
    pack.setPackValue(setting("rules.stallSeconds"), 0);
    pack.setPackValue(setting("ball.acceleration"), 0);
    pack.levels[0].layout = gridOf(pack.bricks, bricks);
    pack.levels[0].setGrid(Layer::Drops, gridOf(pack.powerUps, bonuses));
    return pack;
}

/// With its ball at rest out of the way.
Breakout withBonuses(std::u32string_view keys, const Pack& pack = levelOf())
{
    Breakout game = shot(pack, {27, 12}, {});
    give(game, keys);
    return game;
}

/// Shoots at the cell from below, and puts the ball away again.
void strike(Breakout& game, Cell cell)
{
    game.placeBall({{2.0 * cell.column + 1, 21.65 - cell.row}, {0, 12}});
    game.step({});
    game.placeBall({{27, 12}, {}});
}

void wait(Breakout& game, double seconds, const Input& input = {})
{
    for (int tick = 0; tick < std::lround(seconds * ticksPerSecond); ++tick)
        game.step(input);
}

int hitsToBreak(Breakout game)
{
    int hits = 0;
    for (; game.bricks().tiles()[0] != noTile && hits < 99; ++hits)
        strike(game, {0, 0});
    return hits;
}

bool finds(const Pack& pack, std::string_view code, Severity severity)
{
    return std::ranges::any_of(checkLevel(pack, pack.levels[0]).value(), [&](const Finding& found) {
        return found.problem.code == code && found.problem.severity == severity;
    });
}

} // namespace

/// The expected values are the rules of LBreakoutHD on Medium, at 20 pixels to the unit.
class BonusTest : public QObject {
    Q_OBJECT

private slots:
    void thePackSurvivesSaving()
    {
        const Pack pack = lbreakoutPack();
        QCOMPARE(pack.bricks.size(), 20U + 6);
        QCOMPARE(pack.powerUps.size(), 29U);
        const auto loaded = parseCarom(writeCarom(pack)).value();
        QVERIFY(loaded.pack == pack && loaded.warnings.empty());
    }

    void bricksTakeTheirHitsAndPayTheirPoints()
    {
        const std::tuple<char, int, int> table[]{
            {'a', 1, 100}, {'b', 2, 200}, {'c', 3, 300}, {'v', 4, 400}, {'x', 1, 200},
            {'y', 2, 400}, {'z', 3, 600}, {'d', 1, 100}, {'K', 1, 100}, {'*', 1, 200},
            {'!', 1, 200}, {'E', 99, 0},  {'#', 99, 0},  {'@', 99, 0}};
        for (const auto& [key, hits, points] : table) {
            Breakout game = withBonuses(U"", levelOf({key + std::string("..d")}));
            QCOMPARE(hitsToBreak(game), hits);
            for (int hit = 0; hit < hits; ++hit)
                strike(game, {0, 0});
            QCOMPARE(game.score(), points);
        }
    }

    void anUntouchedRegeneratingBrickGainsAHitEveryFourSecondsUpToThree()
    {
        Breakout game = withBonuses(U"", levelOf({"x"}));
        for (const auto& [seconds, hits] : {std::pair{3.9, 1}, {0.2, 2}, {4, 3}, {9, 3}}) {
            wait(game, seconds);
            QCOMPARE(hitsToBreak(game), hits);
        }
    }

    void anEnergyBallCutsAllButTheSolidWall()
    {
        Breakout game = withBonuses(U"m", levelOf({"E.d", "#", "@", "c"}));
        game.placeBall({{1, 17}, {0, 13}});
        QCOMPARE(next(game, EventType::Bounce).cell, (Cell{0, 0}));
        QCOMPARE(game.score(), 300 + 1000 + 1000);
        QCOMPARE(game.bricks().breakableLeft(), 1);
    }

    void eachBlastOfAChainComes150MillisecondsLater()
    {
        Breakout game = withBonuses(U"", levelOf({"**c.d", ".#"}));
        strike(game, {0, 0});
        const double broken = game.time();
        COMPARE_NEAR(next(game, EventType::Explode).time - broken, 0.15, tickSeconds);
        QCOMPARE(game.score(), 400);
        COMPARE_NEAR(next(game, EventType::Explode).time - broken, 0.3, tickSeconds);
        QCOMPARE(game.score(), 700);
    }

    void aGrownBrickCarriesTheBonusOfItsCell()
    {
        Breakout game = withBonuses(U"", levelOf({"!"}, {".5"}));
        strike(game, {0, 0});
        game.placeBall({{4.35, 22.5}, {-12, 0}});
        QCOMPARE(game.powerUp(next(game, EventType::Drop).powerUp).amount, 10'000);
    }

    void bonusesAreBrickSizedAndFallFiftyPixelsASecond()
    {
        Breakout game = withBonuses(U"", levelOf({"d.d"}, {"0"}));
        strike(game, {0, 0});
        wait(game, 2 - tickSeconds);
        COMPARE_NEAR(game.drops()[0].position, {1, 17.5}, 1e-9);
        QCOMPARE(game.drops()[0].size, Vec2(2, 1));
    }

    void timedBonusesLastTheirTimeAndAddUp()
    {
        const std::pair<char32_t, double> table[]{{U'g', 20}, {U's', 20}, {U'm', 5},  {U'w', 10},
                                                  {U'f', 1},  {U'p', 5},  {U'>', 20}, {U'<', 20},
                                                  {U'd', 20}, {U'c', 10}, {U'~', 20}, {U'*', 10},
                                                  {U'}', 20}, {U'{', 20}, {U'W', 10}};
        for (const auto& [key, seconds] : table) {
            Breakout game = withBonuses(std::u32string(2, key));
            COMPARE_NEAR(next(game, EventType::Expire).time, seconds * (key == U'f' ? 1 : 2), 1e-6);
        }
    }

    void rivalsEndOneAnother()
    {
        const Breakout game = withBonuses(U"m>}*<{W");
        std::u32string left;
        for (const ActiveEffect& effect : game.activeEffects())
            left += game.powerUp(effect.powerUp).key;
        QVERIFY(left == U"<{W");
    }

    void timeIsAddedToAllAndEndedForAll()
    {
        Breakout game = withBonuses(U"mw+&");
        COMPARE_NEAR(game.activeEffects()[0].secondsLeft, 12 - tickSeconds, 1e-9);
        COMPARE_NEAR(game.activeEffects()[1].secondsLeft, 17 - tickSeconds, 1e-9);
        give(game, U"!");
        QVERIFY(game.activeEffects().empty());
        COMPARE_NEAR(game.paddle().size.x, 3.6, 1e-9);
    }

    void thePaddleGrowsPieceByPieceWithinLimitsUntilTheLifeEnds()
    {
        COMPARE_NEAR(withBonuses(U"++").paddle().size.x, 4.5, 1e-9);
        COMPARE_NEAR(withBonuses(U"+++++++++-").paddle().size.x, 6.3, 1e-9);
        COMPARE_NEAR(withBonuses(U"----").paddle().size.x, 1.8, 1e-9);
        Breakout game = withBonuses(U"++");
        give(game, U"L");
        COMPARE_NEAR(game.paddle().size.x, 2.7, 1e-9);
    }

    void aGoldShowerFillsOnlyBricksWithoutABonus()
    {
        for (const auto& [bonuses, amount] : {std::pair{"", 1000}, {"0", 200}}) {
            Breakout game = withBonuses(U"g", levelOf({"d.d"}, {bonuses}));
            strike(game, {0, 0});
            QCOMPARE(game.drops().size(), 1U);
            QCOMPARE(game.powerUp(game.drops()[0].powerUp).amount, amount);
        }
        Pack poor = levelOf({"d.d"});
        std::erase_if(poor.powerUps, [](const auto& one) { return one.effect == Effect::Points; });
        Breakout game = withBonuses(U"g", poor);
        strike(game, {0, 0});
        QCOMPARE(game.score(), 1100);
    }

    void aFrozenPaddleStaysForASecond()
    {
        Breakout game = withBonuses(U"f");
        wait(game, 0.9, {.target = 5});
        QCOMPARE(game.paddle().centre.x, 14);
        wait(game, 0.2, {.target = 5});
        QCOMPARE(game.paddle().centre.x, 5);
    }

    void theRandomBonusCanBeAnyOther()
    {
        const Pack pack = lbreakoutPack();
        std::set<char32_t> drawn;
        for (int seed = 0; seed < 300; ++seed) {
            Breakout game = gameOf(pack, seed);
            grantKey(game, U'?');
            drawn.insert(game.powerUp(collect(game, EventType::Catch, 1).at(1).powerUp).key);
        }
        QVERIFY(drawn.size() == 28 && !drawn.contains(U'?'));
    }

    void speedBonusesHoldTheBallAt430Or270PixelsASecond()
    {
        Pack pack = levelOf();
        pack.setPackValue(setting("ball.acceleration"), 1);
        pack.setPackValue(setting("field.floor"), double(Floor::Wall));
        Breakout game = shot(pack, {5, 12}, {13.5, 0});
        wait(game, 2);
        for (const auto& [key, speed] : {std::pair{U">", 21.5}, {U"<", 13.5}}) {
            give(game, key);
            wait(game, 1);
            COMPARE_NEAR(length(ballOf(game).velocity), speed, 1e-6);
        }
        give(game, U"!");
        COMPARE_NEAR(length(ballOf(game).velocity), 15.5, 0.01);
    }

    void theJokerDoublesGoodBonusesAndDiscardsTheRest()
    {
        Breakout game = withBonuses(U"", levelOf({"d.d.d.d.d"}, {"1.l.d.j"}));
        for (const int column : {0, 2, 4, 6})
            strike(game, {column, 0});
        give(game, U"j");
        QCOMPARE(game.score(), 400 + 2 * 500);
        QCOMPARE(game.lives(), 5 + 2);
        QVERIFY(game.drops().empty() && game.activeEffects().empty());
    }

    void darknessTellsTheViewsWhenItComesAndGoes()
    {
        Breakout game = withBonuses(U"");
        for (const auto* key : {U"d", U"!"}) {
            const uint64_t version = game.bricks().version();
            give(game, key);
            QCOMPARE_NE(game.bricks().version(), version);
        }
    }

    void chaosAndTheChaoticWallScatterTheBall()
    {
        for (const auto& [brick, keys, scatters] :
             {std::tuple{"#", U"", false}, {"#", U"c", true}, {"@", U"", true}}) {
            Breakout game = withBonuses(keys, levelOf({brick}));
            std::set<double> ways;
            for (int count = 0; count < 10; ++count) {
                game.placeBall({{1, 21}, {0, 12}});
                ways.insert(next(game, EventType::Bounce).velocity.x);
            }
            QCOMPARE(ways.size(), scatters ? 10U : 1U);
        }
    }

    void aGhostPaddleVanishesAfter200MillisecondsAtRest()
    {
        Breakout game = withBonuses(U"~");
        wait(game, 0.18);
        QVERIFY(game.paddleIsSolid());
        wait(game, 0.03);
        QVERIFY(!game.paddleIsSolid());
        game.placeBall({{14, 4}, {0, -13}});
        Breakout moved = game;
        QCOMPARE(collect(game, EventType::Lost, 60).size(), 1U);
        QCOMPARE(next(moved, EventType::Bounce, {.target = 14.1}).surface, Surface::Paddle);
    }

    void anExplosiveBallMakesAnyBreakableBrickABomb()
    {
        Breakout game = withBonuses(U"*", levelOf({"cc.d"}));
        strike(game, {0, 0});
        wait(game, 0.1);
        QCOMPARE(game.score(), 300);
        wait(game, 0.1);
        QCOMPARE(game.score(), 600);
    }

    void eachMagnetDrawsItsOwnSortOfBonus()
    {
        for (const auto& [key, good, bad] : {std::tuple{U"}", 3.5, 5.0}, {U"{", 1.0, 7.5}}) {
            Breakout game = withBonuses(U"", levelOf({"d.d.d"}, {"0.f"}));
            strike(game, {0, 0});
            strike(game, {2, 0});
            grantKey(game, key[0]);
            wait(game, 1);
            COMPARE_NEAR(game.drops()[0].position.x, good, 1e-9);
            COMPARE_NEAR(game.drops()[1].position.x, bad, 1e-9);
        }
    }

    /// 400 ± 15.5 of 1000 by the binomial distribution.
    void twoInFiveHitsOfAWeakBallDoNothing()
    {
        Pack pack = levelOf({"c"});
        pack.bricks[tileWithKey(pack.bricks, U'c') - 1].hits = 5000;
        Breakout game = withBonuses(U"W", pack);
        for (int hit = 0; hit < 1000; ++hit)
            strike(game, {0, 0});
        COMPARE_NEAR(1000.0 - game.bricks().damage()[0], 400, 50);
    }

    void giftsEndLivesAndLevels()
    {
        QCOMPARE(withBonuses(U"L").lives(), 4);
        const Breakout lost = withBonuses(U"LLLLLlN");
        QVERIFY(lost.outcome() == Outcome::Lost && lost.lives() == 0);
        QCOMPARE(withBonuses(U"N", levelOf({"d"})).outcome(), Outcome::Won);
    }

    void giftsChangeBricks()
    {
        QVERIFY(withBonuses(U"", levelOf({"v"})).bricks().hidden(0));
        QVERIFY(!withBonuses(U"R", levelOf({"v"})).bricks().hidden(0));
        QCOMPARE(hitsToBreak(withBonuses(U"S", levelOf({"c"}))), 1);
        const Pack pack = levelOf({"dcdd", "#*dd", "d.dd"});
        QVERIFY(std::ranges::equal(withBonuses(U"B", pack).bricks().tiles(),
                                   gridOf(pack.bricks, {"d*dd", "#**d", "d.dd"}).tiles()));
    }

    void theChecksKnowWhatAnEnergyBallOpens()
    {
        const Layout vault{"d#.d", "##"};
        QVERIFY(finds(levelOf(vault), "unreachable-brick", Severity::Error));
        QVERIFY(finds(levelOf(vault, {".0"}), "stranded-drop", Severity::Warning));
        QVERIFY(!finds(levelOf(vault, {".0.m"}), "unreachable-brick", Severity::Error));
        QVERIFY(!finds(levelOf(vault, {".0.m"}), "stranded-drop", Severity::Warning));
        QVERIFY(finds(levelOf({"dE.d", "EE"}, {"...m"}), "unreachable-brick", Severity::Error));
    }

    void thePerfectPlayerKeepsAGhostPaddleMoving()
    {
        Breakout game = gameOf(levelOf({"zzzzzzzzzzzzzz"}));
        grantKey(game, U'~');
        PerfectPlayer player(1);
        while (game.time() < 15)
            game.step(player.decide(game));
        QCOMPARE(game.lives(), 5);
    }
};

CAROM_TEST(BonusTest)

} // namespace carom::test

#include "BonusTest.moc"
