#include "core/formats/grid/writing/WriteLike.h"
#include "core/edits/PackEdits.h"
#include "tests/core/support/Exchange.h"
#include "tests/core/support/Imports.h"
#include "tests/core/support/TiledFolder.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

namespace carom::test {
namespace {

/// A game's folder, opened as a pack that has been saved and opened again.
class Game : public TiledFolder {
public:
    explicit Game(const QMap<QString, QByteArray>& files)
    {
        for (auto file = files.begin(); file != files.end(); ++file) {
            QDir().mkpath(QFileInfo(pathOf(file.key())).path());
            write(file.key(), file.value());
        }
        pack = throughCarom(open("").value().pack);
    }

    /// An empty token erases.
    void paint(Cell cell, const std::string& token, int level = 0)
    {
        const auto kind = std::ranges::find(pack.bricks, token, &BrickKind::token);
        CellGrid& layout = pack.levels.at(level).layout;
        layout = layout.painted(std::vector{cell},
                                token.empty() ? noTile : Tile(kind - pack.bricks.begin() + 1));
    }

    Result<LikeExport> plan() const
    {
        return writeLike(pack, pathOf("").toStdString(), pathOf("").toStdString());
    }
    bool writeBack()
    {
        const LikeExport planned = plan().value();
        planned.noteOrigins(pack);
        return planned.checkTokens(pack) && writeExport(planned);
    }

    Pack pack;
};

void addFiles()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QString>("token");
    QTest::addColumn<QByteArray>("after");
    const auto row = [](const char* name, const QByteArray& before, const char* token,
                        const QByteArray& after) {
        QTest::newRow(name) << before << token << after;
    };
    // The token is painted in column 2 of row 1.
    // clang-format off
    row("characters", "Wall\r\naab.  \r\nb...\r\n# the end", "a", "Wall\r\naab.  \r\nb.a.\r\n# the end");
    row("mixed line ends", "\xef\xbb\xbf" "1 2 1\r\n0 0 0\n2 0 2\r", "2", "\xef\xbb\xbf" "1 2 1\r\n0 0 2\n2 0 2\r");
    row("Latin-1", "Gr\xfcne Wiese\na\xe9.a\na..a\n", "é", "Gr\xfcne Wiese\na\xe9.a\na.\xe9" "a\n");
    row("UTF-16", QByteArray("\xff\xfe" "a\0.\0b\0\r\0\n\0b\0.\0.\0", 18), "a", QByteArray("\xff\xfe" "a\0.\0b\0\r\0\n\0b\0.\0a\0", 18));
    row("past a short row", " aaaa\na\naaaa\n", "a", " aaaa\na a\naaaa\n");
    row("padded", "04  31  00\n00  04  00 // second row\n", "31", "04  31  00\n00  04  31 // second row\n");
    row("a blank line", "1, 0, 1,\n\n0, 1, 0\n", "1", "1, 0, 1,\n0, 0, 1,\n0, 1, 0\n");
    row("quotes", "\"Red\";\"\";\"r\"\n\"RED\";\"ice\";\"\"\n", "ice", "\"Red\";\"\";\"r\"\n\"RED\";\"ice\";\"ice\"\n");
    row("minus one", "0,-1,0\n-1,0,0\n", "", "0,-1,0\n-1,0,-1\n");
    row("texts", "{ \"n\":1.50, \"rows\" : [\"\\u0061-b\",\n\t\"b--\"] }", "a", "{ \"n\":1.50, \"rows\" : [\"\\u0061-b\",\n\t\"b-a\"] }");
    row("lists", "[[1,0,2],\n [ 0, 1, 0 ]]\n", "2", "[[1,0,2],\n [ 0, 1, 2 ]]\n");
    row("null", "[[\"red\",null,\"red\"],[null,null,\"red\"]]", "", "[[\"red\",null,\"red\"],[null,null,null]]");
    row("flat", "{\"width\":3,\"tiles\":[1,0,2,\n0,0,0]}", "1", "{\"width\":3,\"tiles\":[1,0,2,\n0,0,1]}");
    row("a listed brick", "[{\"row\":0,\"col\":0,\"kind\":\"a\"}, {\"row\":1,\"col\":2,\"kind\":\"b\"}]", "a",
        "[{\"row\":0,\"col\":0,\"kind\":\"a\"}, {\"row\":1,\"col\":2,\"kind\":\"a\"}]");
    row("one erased", "[{\"row\":0,\"col\":0,\"kind\":\"a\"}, {\"row\":1,\"col\":2,\"kind\":\"b\"}]", "", "[{\"row\":0,\"col\":0,\"kind\":\"a\"}]");
    row("one added", "{\"bricks\":[\n {\"id\":1,\"x\":10,\"y\":5,\"type\":\"a\"},\n {\"id\":2,\"x\":50,\"y\":25,\"type\":\"b\"},\n {\"id\":3,\"x\":90,\"y\":5,\"type\":\"b\"}\n]}", "a",
        "{\"bricks\":[\n {\"id\":1,\"x\":10,\"y\":5,\"type\":\"a\"},\n {\"id\":2,\"x\":50,\"y\":25,\"type\":\"b\"},\n {\"id\":3,\"x\":90,\"y\":5,\"type\":\"b\"},\n {\"id\":4,\"x\":90,\"y\":25,\"type\":\"a\"}\n]}");
    // clang-format on
}

} // namespace

class WriteLikeTest : public QObject {
    Q_OBJECT

private slots:
    void oneBrickIsOneToken_data() { addFiles(); }
    void oneBrickIsOneToken()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, token);
        QFETCH(QByteArray, after);
        Game game({{"level", before}});
        const auto copy = writeLike(game.pack, game.pathOf("level").toStdString(), "/elsewhere");
        QCOMPARE(copy.value().files.at(0).bytes, before.toStdString());
        QCOMPARE(textsOf(copy->losses), "");
        QVERIFY(game.plan().value().files.empty());
        game.paint({2, 1}, token.toStdString());
        QVERIFY(game.writeBack());
        QCOMPARE(game.read("level"), after);
    }

    void writingAgainAndAgainNeverDrifts_data() { addFiles(); }
    void writingAgainAndAgainNeverDrifts()
    {
        QFETCH(QByteArray, before);
        Game game({{"level", before}});
        const CellGrid first = game.pack.levels[0].layout;
        QRandomGenerator random(2);
        for (int round = 0; round < 40; ++round) {
            game.pack.levels[0].layout =
                CellGrid::made(first.columns(), first.rows(), [&](Cell cell) {
                    return Tile(random.bounded(cell == Cell{1, 1} ? 1 : 0,
                                               int(game.pack.bricks.size()) + 1));
                });
            QVERIFY(game.writeBack());
            QVERIFY2(game.plan().value().files.empty(), game.read("level"));
        }
        game.pack.levels[0].layout = first;
        QVERIFY(game.writeBack());
        QCOMPARE(cellsOrError(game.open("level")).toLower(),
                 cellsOrError(importGrids(before.toStdString())).toLower());
    }

    void aTopRowThatWasErasedToSpacesKeepsItsLine()
    {
        Game game({{"level", " a \naaa\na a\n"}});
        game.paint({1, 0}, "");
        QVERIFY(game.writeBack());
        game.paint({2, 0}, "a");
        QVERIFY(game.writeBack());
        QCOMPARE(game.read("level"), "  a\naaa\na a\n");
    }

    void aSizeFollowsItsLevel()
    {
        Game game({{"a.txt", "2 3\n1 0 1\n0 1 0\n"},
                   {"b.txt", "3 3\n1 0 1\n0 1 0\n1 1 1\n"},
                   {"c.lvl", "width=3\nheight=2\naa.\n.aa\nEND\n"},
                   {"d.json", "{\"cols\": 3, \"rows\": 2, \"grid\": [[1, 0, 1], [0, 1, 0]]}"},
                   {"e.json", "{\"w\": 3, \"data\": [1,0,1,\n0,1,0]}"}});
        for (int level = 0; level < 5; ++level)
            QVERIFY(resizeLevel(game.pack, level, level < 3 ? 4 : 2, level < 3 ? 1 : 3));
        QVERIFY(game.writeBack());
        QCOMPARE(game.read("a.txt"), "1 4\n1 0 1 0\n");
        QCOMPARE(game.read("b.txt"), "1 4\n1 0 1 0\n");
        QCOMPARE(game.read("c.lvl"), "width=4\nheight=1\naa..\nEND\n");
        QCOMPARE(game.read("d.json"),
                 "{\"cols\": 2, \"rows\": 3, \"grid\": [[1, 0], [0, 1], [0, 0]]}");
        QCOMPARE(game.read("e.json"), "{\"w\": 2, \"data\": [1,0,\n0,1,\n0,0]}");
    }

    void aNewLevelGetsAFileLikeItsNeighboursAndNoneIsDeleted()
    {
        Game game({{"one/level08.txt", "// mind the gap\n1 0\n0 1\n"},
                   {"one/level09.txt", "2 2\n2 0\n"},
                   {"one/level10.txt", "Not a level, but a note to us all."}});
        game.pack.levels[1] = {.layout = CellGrid(3, 1, {1, 0, 2})};
        QVERIFY(game.writeBack());
        QCOMPARE(game.read("one/level11.txt"), "// mind the gap\n1 0 2\n");
        QCOMPARE(game.read("one/level09.txt"), "2 2\n2 0\n");
        QCOMPARE(game.read("one/level10.txt"), "Not a level, but a note to us all.");
        QCOMPARE(game.pack.levels[1].origin.file, "one/level11.txt");
        // As from a script, whose pack is never told.
        game.pack.levels[1].origin = {};
        QVERIFY(game.writeBack());
        QCOMPARE(QDir(game.pathOf("one")).entryList(QDir::Files).size(), 4);
    }

    void aNewLevelJoinsAFileOfSeveral()
    {
        Game game(
            {{"a.json",
              "{\"levels\": [\n  {\"id\": 1, \"name\": \"A\", \"rows\": [\"1.1\"]},\n  {\"id\": 2, \"name\": \"B\", \"rows\": [\"11.\"]}\n]}"},
             {"b.txt", "BEGIN\nLevel 1\n1.1\n1.1\nEND\n\nBEGIN\nLevel 2\n11.\n11.\nEND\n"}});
        game.pack.levels.push_back(game.pack.levels[2]);
        game.pack.levels.insert(game.pack.levels.begin() + 1,
                                {.name = "C \"3\"", .layout = CellGrid(2, 1, {0, 1})});
        QVERIFY(game.writeBack());
        QCOMPARE(
            game.read("a.json"),
            "{\"levels\": [\n  {\"id\": 1, \"name\": \"A\", \"rows\": [\"1.1\"]},\n  {\"id\": 2, \"name\": \"B\", \"rows\": [\"11.\"]},\n"
            "  {\"id\": 3, \"name\": \"C \\\"3\\\"\", \"rows\": [\".1\"]}\n]}");
        QCOMPARE(
            game.read("b.txt"),
            "BEGIN\nLevel 1\n1.1\n1.1\nEND\n\nBEGIN\nLevel 2\n11.\n11.\nEND\n\nBEGIN\nLevel 3\n1.1\n1.1\nEND\n");
        QVERIFY(game.plan().value().files.empty());
    }

    void aListThatWasEmptiedCanBePaintedAgain()
    {
        Game game({{"a.json", "{\"bricks\": [{\"col\": 1, \"row\": 0, \"type\": \"a\"}]}"}});
        game.paint({1, 0}, "");
        QVERIFY(game.writeBack());
        QCOMPARE(game.read("a.json"), "{\"bricks\": []}");
        game.paint({0, 0}, "a");
        QVERIFY(game.writeBack());
        QCOMPARE(game.read("a.json"), "{\"bricks\": [{\"col\": 0, \"row\": 0, \"type\": \"a\"}]}");
    }

    void aKindWithoutATokenThatFitsIsNamed()
    {
        for (const QByteArray file : {"101\n010\n", "[[1, 0, 1], [0, 1, 0]]"}) {
            Game game({{"level", file}});
            game.pack.bricks.push_back({.key = U'z', .name = "Zinc"});
            game.pack.levels[0].layout = CellGrid(3, 2, {2, 0, 1, 0, 1, 0});
            for (const char* token : {"", "two", "0"}) {
                game.pack.bricks[1].token = token;
                QVERIFY(game.plan().value().checkTokens(game.pack).error().english().ends_with(
                    "\"Zinc\""));
            }
            game.pack.bricks[1].token = "7";
            QVERIFY(game.writeBack());
            QCOMPARE(cellsOrError(game.open("level")), "7 . 1 / . 1 .");
        }
    }

    void aFileThatOthersHaveChangedIsKnown()
    {
        Game game({{"a.txt", "101\n010\n"}, {"b.txt", "110\n011\n"}});
        game.paint({1, 0}, "1");
        game.write("b.txt", "100\n011\n");
        QCOMPARE(game.plan()->files.size(), 2U);
        QCOMPARE(game.plan()->changedOnDisk.size(), 1U);
        QCOMPARE(game.plan()->changedOnDisk.begin()->first.filename().string(), "b.txt");
    }

    void whatIsNoCellIsSaidToBeLost()
    {
        Game game({{"a.txt", "101\n010\n"}});
        game.pack.levels[0].overrides[&setting("gravity.y")] = -2;
        game.pack.levels[0].properties["par"] = "3";
        QCOMPARE(codesOf(game.plan()->losses), "export-settings export-properties");
    }

    void aPackCannotNameAFileOutsideTheFolder()
    {
        Game game({{"a.txt", "101\n010\n"}});
        game.pack.origin.files[game.pack.levels[0].origin.file = "x/../../a.txt"] = {};
        QCOMPARE(game.plan().error().code, "bad-value");
    }
};

CAROM_TEST(WriteLikeTest)

} // namespace carom::test

#include "WriteLikeTest.moc"
