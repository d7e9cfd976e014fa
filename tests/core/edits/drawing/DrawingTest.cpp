#include "core/edits/PackEdits.h"
#include "core/edits/drawing/BlockLetters.h"
#include "core/edits/drawing/GridEdits.h"
#include "core/edits/drawing/Mosaic.h"
#include "core/edits/drawing/Shapes.h"
#include "core/edits/drawing/Stamp.h"
#include "core/formats/carom/PackText.h"
#include "core/physics/Lattice.h"
#include "tests/support/TestRegistry.h"

using namespace carom;

namespace {

Pack packOf(const std::string& rest)
{
    return parseCarom(R"({"format": "carom", "version": 1, )" + rest + "}").value().pack;
}

/// Rows with a space after each.
QString drawn(const CellGrid& grid, std::string_view marks = ".#")
{
    QString text;
    for (int index = 0; index < std::ssize(grid.tiles()); ++index)
        text += QChar(marks[grid.tiles()[index]]) +
                QString((index + 1) % grid.columns() == 0 ? " " : "");
    return text.trimmed();
}

QString drawn(int columns, int rows, const std::vector<Cell>& cells)
{
    return drawn(CellGrid(columns, rows).painted(cells, 1));
}

QString keysOf(const Pack& pack, Layer layer = Layer::Bricks)
{
    return QString::fromStdString(stampText(pack, layer)).simplified();
}

CellMask everyCell(const Pack& pack)
{
    const CellGrid& layout = pack.levels[0].layout;
    return {layout, CellGrid(layout.columns(), layout.rows()).cellsHolding(noTile)};
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void shapes()
    {
        QCOMPARE(drawn(5, 3, rectangleCells(CellRect::between({3, 2}, {0, 0}), false)),
                 "####. #..#. ####.");
        QCOMPARE(drawn(3, 3, ellipseCells({{0, 0}, {2, 2}}, false)), ".#. #.# .#.");
        QCOMPARE(drawn(5, 5, ellipseCells({{0, 0}, {4, 4}}, true)),
                 ".###. ##### ##### ##### .###.");
        QCOMPARE(drawn(4, 1, ellipseCells({{0, 0}, {3, 0}}, false)), "####");
        QCOMPARE(squared({5, 5}, {2, 6}), (Cell{2, 8}));
        QCOMPARE(straightened({0, 0}, {7, 2}), (Cell{7, 0}));
    }

    void anEllipseIsSymmetricAndTouchesEverySide()
    {
        for (int columns = 1; columns < 24; ++columns) {
            for (int rows = 1; rows < 24; ++rows) {
                const CellRect rect{{0, 0}, {columns - 1, rows - 1}};
                const CellGrid grid(columns, rows);
                const CellMask ellipse(grid, ellipseCells(rect, false));
                QVERIFY(ellipse.bounds() == rect);
                for (const Cell cell : ellipse.cells()) {
                    for (const Cell image : Mirror{true, true}.imagesOf(cell, grid))
                        QVERIFY(ellipse.contains(image));
                }
            }
        }
    }

    void aFloodStopsAtWallsButNotAtATowersSeam()
    {
        const CellGrid grid(4, 2, {0, 1, 0, 0, 1, 0, 1, 0});
        QCOMPARE(drawn(4, 2, floodCells(grid, {3, 0}, false)), "..## ...#");
        QCOMPARE(drawn(4, 2, floodCells(grid, {3, 0}, true)), "#.## ...#");
        QCOMPARE(floodCells(CellGrid(512, 512), {7, 7}, false).size(), 512U * 512U);
        QVERIFY(floodCells(grid, {4, 0}, false).empty());
    }

    void anOutlineIsAsLongAsThePerimeter()
    {
        const CellMask frame(CellGrid(6, 6), rectangleCells({{1, 1}, {5, 4}}, false));
        int length = 0;
        for (const auto& [from, to] : frame.outline())
            length += (to - from).column + (to - from).row;
        QCOMPARE(length, 2 * (5 + 4) + 2 * (3 + 2));
        QCOMPARE(frame.outline().size(), 8U);
    }

    void aPatchTurns()
    {
        const Patch patch = Patch::of(CellGrid(3, 2, {1, 2, 3, 4, 0, 0}), Layer::Bricks);
        QCOMPARE(drawn(patch.turned(Turn::Clockwise).bricks, ".abcd"), "da .b .c");
        QCOMPARE(drawn(patch.turned(Turn::Anticlockwise).bricks, ".abcd"), "c. b. ad");
        QCOMPARE(drawn(patch.turned(Turn::FlipLeftRight).bricks, ".abcd"), "cba ..d");
        QCOMPARE(drawn(patch.turned(Turn::FlipTopBottom).bricks, ".abcd"), "d.. abc");
    }

    void aStampCarriesItsPalettesIntoAnotherPack()
    {
        const Pack from = packOf(
            R"("bricks": {"r": {"name": "Seed", "grows": "g"}, "g": {"name": "Leaf"}, "x": {"name": "Unused"}},
            "powerUps": {"p": {"name": "Coin", "effect": "points"}},
            "levels": [{"layout": ["r.r"], "drops": ["..p"]}])");
        const Pack stamp =
            parseCarom(writeCarom(stampOf(
                           from, Patch::of(from.levels[0], everyCell(from), Layer::Bricks))))
                .value()
                .pack;
        Pack into = newPack();
        const size_t kinds = into.bricks.size();
        const Patch patch = adopt(into, stamp).value();
        QCOMPARE(into.bricks.size(), kinds + 2);
        const BrickKind& seed = into.kind(patch.bricks.at({2, 0}));
        QCOMPARE(seed.name, "Seed");
        QCOMPARE(into.kind(tileWithKey(into.bricks, seed.grows.at(0))).name, "Leaf");
        QCOMPARE(into.powerUp(patch.drops.at({2, 0})).name, "Coin");

        const Pack once = into;
        QVERIFY(adopt(into, stamp).value() == patch);
        QVERIFY(into == once);
    }

    void aFullPaletteRefusesAStampWhole()
    {
        Pack pack = newPack();
        while (pack.bricks.size() < 254)
            pack.bricks.push_back({.key = char32_t(0x400 + pack.bricks.size())});
        const Pack before = pack;
        QCOMPARE(adopt(pack, packOf(R"("levels": [{"layout": ["12"]}])")).error().code, "limit");
        QVERIFY(pack == before);
    }

    void textPastesAsPeopleSaveIt()
    {
        const Pack pack = newPack();
        for (const char* text : {"rr.ö\n b\n", "\xef\xbb\xbfrr.ö\r\n\r\n b", "\nrr.ö\r b\r\r"}) {
            const Pack stamp = parseStampText(text, pack, Layer::Bricks).value();
            QCOMPARE(keysOf(stamp), "rr.ö .b..");
            QCOMPARE(stamp.bricks[0].name, "Red");
        }
        QCOMPARE(parseStampText(std::string(513, 'r'), pack, Layer::Bricks).error().code, "limit");
        QVERIFY(patchOf(parseStampText("", pack, Layer::Bricks).value()).empty());
    }

    void rowsAndColumnsTakeDropsAndSpinAlong()
    {
        Pack pack = packOf(R"("powerUps": {"p": {"effect": "points"}},
            "levels": [{"layout": ["ab", "cd", "ef"], "drops": ["..", "..", ".p"], "helix": {"spin": {"0": 5, "1": 6, "2": 7}}}])");
        QVERIFY(spliceLines(pack, 0, GridLines::Columns, 1, 2));
        QVERIFY(spliceLines(pack, 0, GridLines::Rows, 1, -1));
        QVERIFY(spliceLines(pack, 0, GridLines::Rows, 0, 1));
        QCOMPARE(keysOf(pack), ".... a..b e..f");
        QCOMPARE(keysOf(pack, Layer::Drops), ".... .... ...p");
        QVERIFY(pack.levels[0].spin == Spin({{1, 5}, {2, 7}}));
        QVERIFY(!spliceLines(pack, 0, GridLines::Rows, 0, -3));
        QVERIFY(!spliceLines(pack, 0, GridLines::Columns, 0, 509));
    }

    void aFinerGridTakesTheSameRoom()
    {
        Pack pack = newPack();
        QVERIFY(refineGrid(pack, 0, 35, 5));
        const Lattice lattice(pack.settingsOf(pack.levels[0]), 35, 12);
        QCOMPARE(pack.levels[0].layout.rows(), 12);
        QVERIFY(distance(lattice.bounds().size(), Vec2(28, 12)) < 0.01);
    }

    void variantsAreMadeOnceForEachKind()
    {
        Pack pack = newPack();
        pack.levels[0].layout = CellGrid(5, 1, {1, 1, 2, 0, 1});
        const size_t kinds = pack.bricks.size();
        const auto harden = [&](const std::vector<Cell>& cells) {
            return varyBricks(pack, 0, {pack.levels[0].layout, cells},
                              [](BrickKind& kind) { kind.hits = 4; });
        };
        QVERIFY(harden({{1, 0}, {2, 0}, {3, 0}}));
        QVERIFY(harden({{4, 0}}));
        QCOMPARE(pack.bricks.size(), kinds + 2);
        const CellGrid& layout = pack.levels[0].layout;
        QCOMPARE(pack.kind(layout.at({0, 0})).hits, 1);
        QCOMPARE(layout.at({4, 0}), layout.at({1, 0}));
        QCOMPARE(pack.kind(layout.at({1, 0})).name, "Red 2");
        QCOMPARE(pack.kind(layout.at({2, 0})).hits, 4);
        QVERIFY(pack.kind(layout.at({2, 0})).color == pack.kind(2).color);
    }

    void wordsAndPictures()
    {
        QCOMPARE(drawn(*blockLetters("Hi")), "#.#.### #.#..#. ###..#. #.#..#. #.#.###");
        QVERIFY(!blockLetters("ñ"));

        const Pixels picture{
            5, 1, {Color{0xfa0000}, Color{0x0000ff}, {}, Color{0xf00000}, Color{0x0000ff}}};
        const std::vector<Color> colors = mainColors(picture, 2);
        QVERIFY(colors == std::vector({Color{0xf50000}, Color{0x0000ff}}));
        QCOMPARE(drawn(mosaicOf(picture, colors), ".rb"), "rb.rb");
        QCOMPARE(mainColors(picture, 9).size(), 3U);
    }
};

CAROM_TEST(DrawingTest)
#include "DrawingTest.moc"
