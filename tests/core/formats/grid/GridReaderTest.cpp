#include "core/base/Text.h"
#include "core/checks/Checks.h"
#include "core/formats/csv/CsvFormat.h"
#include "tests/core/support/Exchange.h"
#include "tests/core/support/Imports.h"
#include "tests/support/TestRegistry.h"

#include <QColor>
#include <QRandomGenerator>
#include <QStringEncoder>

namespace carom::test {
namespace {

void addRows(const QList<std::tuple<const char*, QByteArray, QString>>& rows)
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
    for (const auto& [name, text, expected] : rows)
        QTest::newRow(name) << text << expected;
}

void addTexts()
{
    // clang-format off
    addRows({
        {"characters", "aa..a\n.bbb.\n", "a a . . a / . b b b ."},
        {"spaces as cells", "  aa\n a  a\naaaaaa\n", ". . a a . . / . a . . a . / a a a a a a"},
        {"a chequer of spaces", "x x x\n x x\nx x x\n", "x . x . x / . x . x . / x . x . x"},
        {"digits", "0110\n2002\n", ". 1 1 . / 2 . . 2"},
        {"padded numbers", "04 00 31\n00 31 00\n", "04 . 31 / . 31 ."},
        {"aligned numbers", " 1  0 12\n12  1  0\n", "1 . 12 / 12 1 ."},
        {"minus one", "0 -1 0\n-1 5 -1\n", "0 . 0 / . 5 ."},
        {"a dot beside zeros", "00..\n..00\n", "0 0 . . / . . 0 0"},
        {"the commoner of two signs", "--0--\n-0-0-\n", ". . 0 . . / . 0 . 0 ."},
        {"words", "silver gap red\ngap silver gap\n", "silver . red / . silver ."},
        {"words of no colour", "ice,fire,ice\nfire,ice,lava\n", "ice fire ice / fire ice lava"},
        {"codes", "R-_ _-_ G-M\n_-_ R-_ _-_\n", "R-_ . G-M / . R-_ ."},
        {"ragged", "1 1 1 1\n2 0\n1 2 1\n1\n", "1 1 1 1 / 2 . . . / 1 2 1 . / 1 . . ."},
        {"a pyramid", "a\naa\naaa\n", "a . . / a a . / a a a"},
        {"a lone brick on top", "a\naaa a\na a a\n", "a . . . . / a a a . a / a . a . a"},
        {"whole numbers with a point", "1.0,0.0,2.0\n0.0,1.0,0.0\n", "1.0 . 2.0 / . 1.0 ."},
        {"a box round a comment", "########\n# Level 1\n#\n########\n#r.r#\n#.r.#\n", "# r . r # / # . r . #"},
        {"bytes", "0x01 0x00 0x1f\n0x00 0x01 0x00\n", "0x01 . 0x1f / . 0x01 ."},
        {"tabs", "1\t0\t2\n0\t1\t0\n", "1 . 2 / . 1 ."},
        {"closing commas", "1,0,2,\n0,1,0,\n", "1 . 2 / . 1 ."},
        {"but for the last row", "1;0;2;\n0;1;0\n", "1 . 2 / . 1 ."},
        {"hash marks as cells", "#r#\n# #\n###\n", "# r # / # . # / # # #"},
        {"rows that read like words", "robe\nbore\nrobe\n", "r o b e / b o r e / r o b e"},
        {"a blank line", "1 1 0\n\n0 1 1\n", "1 1 . / . . . / . 1 1"},
        {"a size", "3 2\n1 1 0\n0 3 2\n", "1 1 . / . 3 2"},
        {"a size with its rows first", "2x4\n1100\n0011\n", "1 1 . . / . . 1 1"},
        {"a size in two lines", "3\n2\n1,1,0\n0,3,2\n", "1 1 . / . 3 2"},
        {"a size as wide as a row", "3 2\naa.\n.bb\n", "a a . / . b b"},
        {"two columns are no size", "2 2\n1 1\n1 0\n", "2 2 / 1 1 / 1 ."},
        {"comments", "# the first one\n// by us, for now\n1 0 1 // top row\n0 1 0\n# done here\n", "1 . 1 / . 1 ."},
        {"settings and a legend", "speed = 3\nR: red\nRR.\n.RR\nEND\n", "R R . / . R R"},
        {"a title in a sheet", "My level,,\n,,\n1,0,1\n0,1,0\n", "1 . 1 / . 1 ."},
        {"a level's number", "7\n10101\n01010\n", "1 . 1 . 1 / . 1 . 1 ."},
        {"several under titles", "Level 1\naa.\n.aa\n\nLevel 2\nb.b\n", "a a . / . a a || b . b"},
        {"several under headings", "[level1]\n1 0 1\n0 1 0\n[level2]\n2 2 0\n0 2 2\n", "1 . 1 / . 1 . || 2 2 . / . 2 2"},
        {"several with sizes", "3 1\n1 0 1\n4 2\n2 2 0 2\n0 2 2 0\n", "1 . 1 || 2 2 . 2 / . 2 2 ."},
        {"several between rules", "aa..\n..aa\n---\nb..b\n.bb.\n", "a a . . / . . a a || b . . b / . b b ."},
        {"several between blank lines", "10\n01\n10\n\n20\n02\n20\n\n30\n03\n30\n", "1 . / . 1 / 1 . || 2 . / . 2 / 2 . || 3 . / . 3 / 3 ."}});
    // clang-format on
}

} // namespace

class GridReaderTest : public QObject {
    Q_OBJECT

private slots:
    void theCasesComeOutRight()
    {
        for (const auto& [name, cells] : {std::pair{"zero-is-empty.csv", ". 1 1 . / 1 . . 1"},
                                          {"ldtk-export.csv", "1 . . 1 / . 1 1 . / 1 . . 1"},
                                          {"tiled-export.csv", ". 0 0 . / 1 . . 1"},
                                          {"digits.lvl", "2 2 . 2 2 / . 3 1 3 ."},
                                          {"chars.txt", "a a . . a a / . b b b b ."},
                                          {"rows.json", "r r . . r r / . g g g g ."},
                                          {"matrix.json", "1 . 1 / . 2 ."},
                                          {"list.json", "red . red / . hard ."},
                                          {"pixels.png", "#ff0000 . #ff0000 / . #0000ff ."}})
            QCOMPARE(cellsOrError(openPack(casePath(name))), cells);
        QVERIFY(cellsOrError(openPack(casePath("scene.tscn")))
                    .contains("a Godot scene, which Carom does not read"));
        QVERIFY(cellsOrError(openPack(casePath("t.png"))).contains("looks like a picture"));
    }

    void texts_data() { addTexts(); }
    void texts()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(cellsOrError(importGrids(text.toStdString())), expected);
    }

    void howATextIsSavedNeverChangesIt_data() { addTexts(); }
    void howATextIsSavedNeverChangesIt()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QByteArray wide = QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
        for (const QByteArray& saved :
             {QByteArray("\xef\xbb\xbf" + text), QByteArray(text).replace("\n", "\r\n"),
              QByteArray(text).replace("\n", "  \n"), QByteArray("The Great Wall\n" + text),
              QByteArray("Sky\n" + text), QByteArray("ステージ 1\n" + text),
              QByteArray("Уровень\n" + text), QByteArray("/* a comment */\n" + text),
              QByteArray("Level 12, part 3\n\n" + text), QByteArray("\n\n" + text + "\n\n"),
              text.chopped(1), wide})
            QVERIFY2(cellsOrError(importGrids(saved.toStdString())) == expected, saved.constData());
    }

    void json_data()
    {
        // clang-format off
        addRows({
            {"texts with spaces", "{\"map\": [\"1 0 2\", \"0 1 0\"]}", "1 . 2 / . 1 ."},
            {"deep down", "{\"a\": {\"b\": [{\"c\": [[1, 0], [0, 2]]}]}}", "1 . / . 2"},
            {"null", "[[\"red\", null, \"red\"], [null, \"ice\", null]]", "red . red / . ice ."},
            {"flat", "{\"cols\": 3, \"data\": [1, 0, 1, 0, 2, 0]}", "1 . 1 / . 2 ."},
            {"levels of texts", "[[\"aa.a\", \".aa.\"], [\"b..b\", \"bbbb\"]]", "a a . a / . a a . || b . . b / b b b b"},
            {"levels of lists", "{\"levels\": [[[1, 0]], [[0, 2]]]}", "1 . || . 2"},
            {"beside file names", "{\"music\": [\"a1.ogg\", \"b1.ogg\"], \"tags\": [\"easy\", \"hard\"], \"rows\": [\"a.a\"]}", "a . a"},
            {"beside other grids", "{\"bricks\": [[1, 0]], \"powerups\": [[0, 5]], \"palette\": [[255, 0, 0]]}", "1 ."},
            {"pixels", "[{\"x\": 30, \"y\": 50, \"type\": \"a\"}, {\"x\": 74, \"y\": 50, \"type\": \"b\"}, {\"x\": 162, \"y\": 72, \"type\": \"a\"}]", "a b . . / . . . a"},
            {"cells as x and y", "{\"bricks\": [{\"x\": 0, \"y\": 0}, {\"x\": 2, \"y\": 1}]}", "brick . . / . . brick"},
            {"ids", "{\"bricks\": [{\"id\": 1, \"pos\": [0, 0], \"color\": \"red\"}, {\"id\": 2, \"pos\": [1, 0], \"color\": \"red\"}]}", "red red"}});
        // clang-format on
    }
    void json()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(cellsOrError(importGrids(text.toStdString(), "level.json")), expected);
    }

    void whatIsNoLevelIsNamed_data()
    {
        // clang-format off
        addRows({
            {"prose", "How to play\n-----------\nMove the paddle with the mouse, and keep\nthe ball from falling out of the field.\n", "prose"},
            {"words", "apple\nlemon\nmango\npeach\n", "prose"},
            {"a word", "pip\n", "prose"},
            {"a version", "1.0.3\n", "table"},
            {"scores", "1200\n950\n875\n30\n", "table"},
            {"code", "int main(void) {\n  int a[2] = {\n    1, 0\n  };\n  return a[0];\n}\n", "source code"},
            {"a key", "-----BEGIN KEY-----\nMIIFgzCCA2ugAwIBAgIPXZONMGc2yAYd\nCzAJBgNVBAYTAkVTMREwDwYDVQQKDAhG\nTk1ULVJD\n-----END KEY-----\n", "prose"},
            {"people", "name,age,town\nAnnabel,32,Leeds\nRobert,41,Derby\n", "table"},
            {"measures", "0.25,1.5,3.75\n2.5,0.125,9.5\n", "table"},
            {"one line", QByteArray("1102").repeated(30), "in one line"},
            {"a package", "{\"name\": \"game\", \"files\": [\"src\", \"lib\"], \"keywords\": [\"ball\", \"wall\"], \"os\": [\"1.0.1\", \"1.0.2\"]}", "JSON with no grid"},
            {"a curve", "{\"series\": [{\"x\": 1, \"y\": 2.31}, {\"x\": 2, \"y\": 7.9}, {\"x\": 3, \"y\": 4.47}]}", "JSON with no grid"},
            {"a page", "<!doctype html>\n<p>1 1 1</p>\n", "XML or HTML"},
            {"bytes", "\x7f" "ELF\x02\x01\x01", "binary"}});
        // clang-format on
    }
    void whatIsNoLevelIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString said = cellsOrError(importGrids(text.toStdString(), "file"));
        QVERIFY2(said.contains(expected) && said.contains("Carom reads"), qPrintable(said));
    }

    void theDesignerKnowsBetter()
    {
        QCOMPARE(cellsOrError(importGrids("O,B,0\n0,O,B\n", "a.csv", {.empty = {"O"}})),
                 ". B 0 / 0 . B");
        QCOMPARE(cellsOrError(importGrids("ab ab\nba ba\n", "a", {.parting = Parting::Characters})),
                 "a b . a b / b a . b a");
        QCOMPARE(cellsOrError(importGrids("10\n\n02\n", "a", {.blankLines = BlankLines::Levels})),
                 "1 . || . 2");
        const std::string json = "{\"bricks\": [[1, 0]], \"drops\": [[0, 5]]}";
        QCOMPARE(cellsOrError(importGrids(json, "a", {.layers = {"Drops"}})), ". 5");
        QCOMPARE(cellsOrError(importGrids(json, "a", {.layers = {"x"}})),
                 "there is no layer or key \"x\", only \"bricks\", \"drops\"");
    }

    void notesSayWhatWasGuessed()
    {
        const Imported imported = importGrids("Wall\n3 2\n1 0 1\n0 1 0\n").value();
        QVERIFY(imported.warnings.empty());
        QCOMPARE(
            textsOf(imported.notes),
            "/game/level.txt: taken for the empty cell: \"0\"\n"
            "/game/level.txt: these lines hold no cells, and were passed over: 1-2; the first is \"Wall\"");
    }

    void tokensGetTheirColoursOrDistinctOnes()
    {
        const Pack pack =
            importGrids("silver dark_green Steel #00ff80 1 2 3 4 5 6 7 8\n").value().pack;
        const auto kindAt = [&](int column) {
            return pack.kind(pack.levels[0].layout.at({column, 0}));
        };
        QCOMPARE(kindAt(0).color.text(), "#c0c0c0");
        QCOMPARE(kindAt(1).color.text(), "#006400");
        QVERIFY(kindAt(2).indestructible);
        QCOMPARE(kindAt(3).color.text(), "#00ff80");
        for (int column = 4; column < 12; ++column) {
            for (int other = 0; other < column; ++other) {
                const QColor a(kindAt(column).color.rgb);
                const QColor b(kindAt(other).color.rgb);
                QVERIFY(qAbs(a.red() - b.red()) + qAbs(a.green() - b.green()) +
                            qAbs(a.blue() - b.blue()) >
                        70);
            }
        }
    }

    void everyLevelPlaysAtOnce()
    {
        const std::string wide = "1" + std::string(38, '0') + "1\n";
        const Pack pack = importGrids("Level 1\n" + wide + wide + "Level 2\n" +
                                      std::string("11111\n") + "10101\n")
                              .value()
                              .pack;
        QCOMPARE(pack.settingsOf(pack.levels[0]).field.width, 80.0);
        QCOMPARE(pack.settingsOf(pack.levels[1]).field.width, 10.0);
        QCOMPARE(pack.levels[1].name, "Level 2");
        for (const Pack& each : {pack, importGrids("##.##\n.###.\n").value().pack}) {
            for (const Level& level : each.levels)
                QVERIFY(checkLevel(each, level).value().empty());
        }
    }

    void whatJsonHasBesideItsGridIsKept()
    {
        const Pack pack =
            importGrids(
                "{\"game\": \"Bat\", \"levels\": [{\"name\": \"One\", \"par\": 40, \"bricks\": "
                "[{\"row\": 0, \"col\": 0, \"hits\": 3, \"loot\": \"gem\"}]}]}")
                .value()
                .pack;
        QCOMPARE(pack.levels[0].name, "One");
        QVERIFY(pack.levels[0].properties == (CustomProperties{{"par", "40"}}));
        QVERIFY(pack.properties == (CustomProperties{{"game", "\"Bat\""}}));
        QCOMPARE(pack.bricks.at(0).hits, 3);
        QVERIFY(pack.bricks[0].properties == (CustomProperties{{"loot", "\"gem\""}}));
        QVERIFY(throughCarom(pack) == pack);
    }

    void ourOwnCsvReadsBackWhole()
    {
        const std::u32string keys = U"0_-1#/,;\"'=r2é[{<x";
        QRandomGenerator random(1);
        for (int round = 0; round < 1500; ++round) {
            Pack pack;
            const auto first = random.bounded(int(keys.size()));
            for (int kind = 0, kinds = 1 + random.bounded(4); kind < kinds; ++kind) {
                const char32_t key = keys[(first + kind) % keys.size()];
                pack.bricks.push_back({.key = key, .token = toUtf8(key)});
            }
            const int least = round % 2;
            pack.levels = {
                {.layout = CellGrid::made(1 + random.bounded(6), 1 + random.bounded(12), [&](Cell) {
                     return Tile(random.bounded(least, int(pack.bricks.size()) + 1));
                 })}};
            const std::string bytes = csvFormat().write(pack, {"/a.csv"}).value().files.at(0).bytes;
            QVERIFY2(cellsOrError(formatOf(bytes, "a.csv").read(bytes, "a.csv")) == cellsOf(pack),
                     bytes.c_str());
        }
    }
};

CAROM_TEST(GridReaderTest)

} // namespace carom::test

#include "GridReaderTest.moc"
