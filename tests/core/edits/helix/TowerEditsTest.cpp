#include "core/edits/helix/TowerEdits.h"
#include "core/edits/PackEdits.h"
#include "core/formats/carom/PackText.h"
#include "core/game/GameList.h"
#include "core/lab/helix/TowerGenerator.h"
#include "core/players/Player.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {
namespace {

bool perfectWins(const Pack& pack, const Level& level, Difficulty difficulty = Difficulty::Normal)
{
    const auto game = makeGame(pack, atDifficulty(pack, level, difficulty), 1);
    const int lives = game->lives();
    playOut(*game, *makePlayer("perfect", modeOf(pack, level), 1), 3600, [] {});
    return game->outcome() == Outcome::Won && game->lives() == lives;
}

Pack generated(const TowerRecipe& recipe, const std::string& settings = "")
{
    Pack pack = arcadeScene(settings);
    if (const auto made = generateTower(pack, 0, recipe); !made)
        throw std::runtime_error("seed " + std::to_string(recipe.seed) + ": " +
                                 made.error().english());
    return pack;
}

} // namespace

class TowerEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewTowerAddsTheKindsThatItLacksOnce()
    {
        Pack pack = newPack();
        QVERIFY(insertTower(pack, 1, "Tower"));
        QCOMPARE(modeOf(pack, pack.levels[0]), GameMode::Breakout);
        QCOMPARE(modeOf(pack, pack.levels[1]), GameMode::Helix);
        QVERIFY(perfectWins(pack, pack.levels[1]));
        const auto kinds = pack.bricks;
        QVERIFY(insertTower(pack, 0, "Another"));
        QVERIFY(pack.bricks == kinds);
        QVERIFY(parseCarom(writeCarom(pack)).value().pack == pack);
    }

    void aFullPaletteLeavesThePackAsItWas()
    {
        Pack pack = newPack();
        pack.bricks.resize(254);
        const Pack before = pack;
        QCOMPARE(insertTower(pack, 0, "").error().code, "limit");
        QCOMPARE(generateTower(pack, 0, {}).error().code, "limit");
        QVERIFY(pack == before);
    }

    void aFloorTurnsRoundTheSeam()
    {
        const auto turned = [](int row, int columns) {
            Level level{.layout = {3, 2, {1, 2, 3, 4, 5, 0}}};
            turnFloor(level, row, columns);
            return level;
        };
        QVERIFY(turned(1, 1) == (Level{.layout = {3, 2, {1, 2, 3, 0, 4, 5}}}));
        QVERIFY(turned(0, -1) == (Level{.layout = {3, 2, {2, 3, 1, 4, 5, 0}}}));
        QVERIFY(turned(0, -7) == turned(0, 2));
        QVERIFY(turned(2, 1) == turned(0, 0));
    }

    void aGeneratedTowerFollowsItsRecipe()
    {
        const Pack pack =
            generated({.floors = 101, .columns = 16, .gapWidth = 3, .hazardShare = 0.3});
        const CellGrid& layout = pack.levels[0].layout;
        QCOMPARE(layout.columns(), 16);
        QCOMPARE(layout.rows(), 101);
        const auto floor = [&](size_t row) { return layout.tiles().subspan(row * 16, 16); };
        for (size_t row = 0; row < 100; ++row)
            QCOMPARE(std::ranges::count(floor(row), noTile), 3);
        QCOMPARE(std::ranges::count(floor(100), tileWithKey(pack.bricks, U'*')), 16);
        COMPARE_NEAR(double(std::ranges::count(layout.tiles(), tileWithKey(pack.bricks, U'!'))),
                     390, 4);
    }

    void theSeedDecides()
    {
        QVERIFY(generated({.seed = 5}) == generated({.seed = 5}));
        QVERIFY(generated({.seed = 5}) != generated({.seed = 6}));
    }

    void everyGeneratedTowerCanBeWon()
    {
        const std::array settings{"", "helix.turnSpeed=40",
                                  "helix.maxFallSpeed=30 helix.gravity=40",
                                  "helix.bounce=fixed helix.bounceHeight=0.3 helix.smashAfter=2"};
        for (int seed = 0; seed < 200; ++seed) {
            Random random(uint64_t(seed) + 1);
            const int columns = 4 + random.below(21);
            const Pack pack = generated({seed, 2 + random.below(14), columns,
                                         1 + random.below(columns / 2), random.below(11) / 10.0},
                                        settings.at(size_t(seed) % settings.size()));
            QVERIFY2(perfectWins(pack, pack.levels[0]), QByteArray::number(seed));
            QVERIFY2(perfectWins(pack, pack.levels[0], Difficulty::Hard), QByteArray::number(seed));
        }
    }

    void anImpossibleRecipeSaysWhy()
    {
        const auto complaint = [](const TowerRecipe& recipe, const char* settings) {
            Pack pack = arcadeScene(settings);
            const auto made = generateTower(pack, 0, recipe);
            return made || pack != arcadeScene(settings)
                       ? QString()
                       : QString::fromStdString(made.error().english());
        };
        QVERIFY(complaint({.floors = 513}, "")
                    .contains("floors: must be a whole number from 2 to 512"));
        QVERIFY(complaint({.gapWidth = 12}, "").contains("fewer columns"));
        QVERIFY(complaint({.columns = 60}, "").contains("at least 3"));
        QVERIFY(complaint({}, "helix.turnSpeed=0").contains("turn speed"));
        QVERIFY(complaint({}, "helix.gravity=0").contains("gravity"));
    }
};

CAROM_TEST(TowerEditsTest)

} // namespace carom::test

#include "TowerEditsTest.moc"
