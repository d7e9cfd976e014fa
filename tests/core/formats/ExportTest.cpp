#include "core/edits/PackEdits.h"
#include "core/formats/GameExport.h"
#include "core/formats/qt/Formats.h"
#include "core/formats/qt/png/PngFormat.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

using namespace carom;

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureHasEachBrickWhereTheFieldHasIt()
    {
        Pack pack = newPack();
        pack.levels[0].layout = CellGrid(14, 1).painted(std::vector<Cell>{{13, 0}}, 1);
        const QImage image = QImage::fromData(QByteArray::fromStdString(
            pngFormat().write(pack, {"/a.png"}).value().files.at(0).bytes));
        // 28 by 24 in a frame of 0.616. The brick's centre, where its mark is, lies at 27, and 2.45
        // from the top.
        const double scale = 960 / 29.232;
        QCOMPARE(image.size(), QSize(960, qRound(25.232 * scale)));
        QCOMPARE(image.pixelColor(int(27.1 * scale), int(3.066 * scale)), QColor(0xe5484d));
        QVERIFY(image.pixelColor(int(25.616 * scale), int(3.066 * scale)).red() < 40);
    }

    void aGridIsCutWhereThatLosesLeastAndSaysSo()
    {
        Pack native = newPack();
        native.levels[0].layout = CellGrid(2, 1);
        Pack pack = newPack();
        pack.levels[0].layout = CellGrid(5, 2, {1, 0, 0, 0, 0, 0, 0, 0, 2, 3});
        const GameLevels game = translateFor(native, pack);
        QVERIFY(game.levels.at(0).layout == CellGrid(2, 1, {2, 3}));
        QCOMPARE(game.report.losses.size(), 1U);
        QCOMPARE(game.report.losses[0].english(),
                 "level 1: the game's grid has 2 × 1 cells; left out are bricks: 1, drops: 0");
    }

    void aKindBecomesTheNearestInRulesAndThenInColour()
    {
        Pack pack = newPack();
        pack.bricks = {{.key = U'1', .color = {0x00c060}},
                       {.key = U'2', .color = {0x00c060}, .indestructible = true}};
        pack.levels[0].layout = CellGrid(2, 1, {1, 2});
        const std::vector<Mapping> mappings = translateFor(newPack(), pack).report.mappings;
        QCOMPARE(mappings.at(0).target, "Green");
        QCOMPARE(mappings.at(1).target, "Steel");
        QVERIFY(!mappings[0].exact);
    }

    void noFileIsReplacedUnlessAllCanBe()
    {
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        QVERIFY(writeExport({.files = {{root / "a", "old"}, {root / "b", "old"}}}));
        const auto failed =
            writeExport({.files = {{root / "a", "newer"}, {root / "gone" / "b", "newer"}}});
        QCOMPARE(failed.error().file, (root / "gone" / "b").string());
        QCOMPARE(std::filesystem::file_size(root / "a"), 3U);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList({"a", "b"}));
    }
};

CAROM_TEST(ExportTest)
#include "ExportTest.moc"
