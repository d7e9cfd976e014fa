#include "core/edits/PackEdits.h"
#include "core/edits/PackPatch.h"
#include "core/edits/PaletteEdits.h"
#include "core/edits/PathEdits.h"
#include "core/formats/files/PackFile.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class ArcadeEditsTest : public QObject {
    Q_OBJECT

    const Pack m_arcade = loadPack(testPack("arcade").toStdString()).value().pack;

private slots:
    void deletingAPowerUpTakesItsDrops()
    {
        Pack pack = m_arcade;
        removePowerUp(pack, 2);
        QVERIFY(pack.levels[0].drops == CellGrid(3, 2, {0, 0, 0, 0, 1, 0}));
        QVERIFY(pack.levels[0].randomDrops == (std::map<Tile, int>{{2, 2}}));
        removePowerUp(pack, 1);
        QVERIFY(pack.levels[0].drops.tiles().empty());
    }

    void aPowerUpKeepsAKeyOfItsOwnAndAnAmountThatReadsBack()
    {
        Pack pack = m_arcade;
        QVERIFY(addPowerUp(pack, {.key = U'M', .effect = Effect::Split, .amount = 0.5}));
        QCOMPARE(pack.powerUp(4).key, U'a');
        QCOMPARE(pack.powerUp(4).amount, 2);
        QCOMPARE(replacePowerUp(pack, 4, {.key = U'M'}).error().code, "bad-key");
    }

    void whatAKindGrowsFollowsThePalette()
    {
        Pack pack = m_arcade;
        QVERIFY(replaceBrickKind(pack, 2, {.key = U'H'}));
        QVERIFY(pack.kind(1).grows == U"Hé");
        removeBrickKind(pack, 3);
        QVERIFY(pack.kind(1).grows == U"H");
        QVERIFY(!replaceBrickKind(pack, 2, {.key = U'H', .grows = U"é"}));
    }

    void patchesUndoAndRedoDrops()
    {
        const auto paint = [](Pack& pack, Cell cell, Tile tile) {
            Level& level = pack.levels[0];
            level.setGrid(Layer::Drops, level.grid(Layer::Drops).painted({&cell, 1}, tile));
        };
        std::vector<Pack> history{m_arcade};
        const auto next = [&]() -> Pack& { return history.emplace_back(Pack(history.back())); };
        paint(next(), {2, 1}, 3);
        QVERIFY(resizeLevel(next(), 0, 1, 4));
        QVERIFY(history.back().levels[0].drops == CellGrid(1, 4, {2}));
        paint(next(), {0, 0}, noTile);
        paint(next(), {0, 3}, 1);
        removePowerUp(next(), 1);
        for (const Pack& before : history) {
            QVERIFY(parseCarom(writeCarom(before)).value().pack == before);
            for (const Pack& after : history) {
                const PackPatch patch(before, after);
                Pack pack = before;
                patch.apply(pack);
                QVERIFY(pack == after);
                patch.revert(pack);
                QVERIFY(pack == before);
            }
        }
    }

    void hardScalesALevel()
    {
        Pack pack = m_arcade;
        const auto hard = [&](int level) {
            return pack.settingsOf(atDifficulty(pack, pack.levels[level], Difficulty::Hard));
        };
        QVERIFY(atDifficulty(pack, pack.levels[0], Difficulty::Normal) == pack.levels[0]);
        QCOMPARE(hard(0).ball.speed, 21);
        QCOMPARE(hard(0).ball.maxSpeed, 60);
        QCOMPARE(hard(0).paddle.width, 2);
        QCOMPARE(hard(0).rules.lives, 1);
        pack.hard = {.ballSpeed = 100, .lives = -9};
        QCOMPARE(hard(0).ball.maxSpeed, 2000);
        QCOMPARE(hard(0).rules.lives, 1);
        QCOMPARE(hard(1).rules.lives, 0);
    }

    void aPathGoesWhereTheScopeSays()
    {
        Pack pack = m_arcade;
        const Path bowl = pathShapes()[1].fittedTo(defaultSettings());
        QVERIFY(bowl == (Path{{{0, 4.5}}, {{7, 2.25}}, {{14, 1.5}}, {{21, 2.25}}, {{28, 4.5}}}));
        changePaddlePath(pack, 1, bowl, Scope::Pack);
        QVERIFY(pack.levels[1].paddlePath == bowl && pack.paddlePath == m_arcade.paddlePath);
        changePaddlePath(pack, 0, bowl, Scope::Pack);
        QVERIFY(!pack.levels[0].paddlePath && pack.paddlePath == bowl);
        QVERIFY(!changePaddlePath(pack, 0, {{{5, 1}}, {{5, 2}}}, Scope::Pack));
        changePaddlePath(pack, 0, {}, Scope::Level);
        QVERIFY(pack.levels[0].paddlePath == Path() && pack.paddlePath == bowl);
    }

    void pointsComeAndGoWithoutSpoilingThePath()
    {
        const Path start{{{0, 4}}, {{8, 2}}, {{28, 6}}};
        Pack pack = m_arcade;
        Path& path = pack.paddlePath = start;
        QVERIFY(addPaddlePoint(path, defaultSettings()));
        QVERIFY(path[2].at == Vec2(18, 4));
        removePaddlePoint(path, 2);
        QVERIFY(path == start);
        while (addPaddlePoint(path, defaultSettings()))
            ;
        QCOMPARE(parseCarom(writeCarom(pack)).value().pack.paddlePath.size(), 256U);
    }
};

CAROM_TEST(ArcadeEditsTest)

} // namespace carom::test

#include "ArcadeEditsTest.moc"
