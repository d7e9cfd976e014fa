#include "tests/cli/Shell.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

namespace carom::test {

/// Other projects' files, through the commands.
class CliImportTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void initTestCase()
    {
        QCOMPARE(
            m_shell.run("cp", {"-r", CAROM_SOURCE_DIR "/tests/core/formats/cases", "cases"}).status,
            0);
        QCOMPARE(m_shell.run("mkdir", {"game", "packs"}).status, 0);
        m_shell.write("game/level2.txt", "Two\r\n1 0 2\r\n0 1 0\r\n");
        m_shell.write("game/level10.txt", "2 2 0\n0 2 2\n");
    }

    void aFolderIsPlaytestedRepaintedAndWrittenBack()
    {
        const Finished tested = m_shell.cli("playtest game --games 4 --player perfect --json");
        QCOMPARE(tested.json()["levels"][1]["name"], "level10");
        QCOMPARE(tested.json()["levels"][1]["won"], 4);
        QVERIFY(tested.err.contains("note: game: taken for the empty cell: \"0\""));

        QCOMPARE(m_shell.cli("convert game packs/game.carom --strict").status, 0);
        QVERIFY(m_shell.read("packs/game.carom").contains("\"folder\": \"../game\""));
        m_shell.write("packs/game.carom",
                      m_shell.read("packs/game.carom").replace("\".1.\"", "\".12\""));
        QCOMPARE(m_shell.cli("convert packs/game.carom out --like game --strict").status, 0);
        QCOMPARE(m_shell.read("out/level2.txt"), "Two\r\n1 0 2\r\n0 1 2\r\n");
        QCOMPARE(m_shell.read("out/level10.txt"), m_shell.read("game/level10.txt"));

        m_shell.write("game/level2.txt", "Two\r\n1 1 2\r\n0 1 0\r\n");
        const Finished refused = m_shell.cli("convert packs/game.carom game --like game --strict");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("level2.txt: it has changed since"));
    }

    void aKindWithNoTokenStopsItAll()
    {
        const Finished refused =
            m_shell.cli("convert samples.carom none.lvl --like cases/digits.lvl");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("no token") && refused.err.contains("\"Sun\""),
                 qPrintable(refused.err));
        QCOMPARE(m_shell.run("ls", {}).out.count("none"), 0);
    }

    void severalInputsNeverReplaceOneByChance()
    {
        const QByteArray before = m_shell.read("cases/tiled-export.csv");
        QCOMPARE(
            m_shell.cli("convert cases/chars.txt cases/digits.lvl cases/tiled-export.csv").status,
            2);
        QCOMPARE(m_shell.read("cases/tiled-export.csv"), before);
        QCOMPARE(m_shell.cli("convert cases/rows.json cases/digits.lvl small.carom --force").status,
                 0);
        QCOMPARE(m_shell.cli("info small.carom --json").json()["levels"][1]["bricks"], 7);
    }

    void everyCommandTakesTheDesignersWord()
    {
        QCOMPARE(
            m_shell.cli("info cases/digits.lvl --json --empty 2").json()["levels"][0]["bricks"], 6);
        QCOMPARE(m_shell.cli("info cases/digits.lvl --json --cells characters")
                     .json()["levels"][0]["columns"],
                 9);
        QCOMPARE(m_shell.cli("simulate cases/backdrop.tmx --layer background --seconds 0")
                     .jsonLines()
                     .back()["bricksLeft"],
                 48);
        QCOMPARE(m_shell.cli("validate cases/backdrop.tmx --layer none").status, 1);
        QCOMPARE(m_shell.cli("info cases/digits.lvl --cells dots").status, 2);
    }

    void strictCountsWhatTheImportLoses()
    {
        QCOMPARE(m_shell.cli("convert cases/foreign-losses.tmx lossy.carom --strict").status, 1);
        QCOMPARE(m_shell.read("lossy.carom"), "");
        for (const QString name : {"backdrop.tmx", "health.tmx", "list.json"})
            QCOMPARE(m_shell.cli("convert cases/" + name + " whole.carom --strict").status, 0);
        const QByteArray before = m_shell.read("cases/tile-objects.tmx");
        QCOMPARE(
            m_shell.cli("convert cases/tile-objects.tmx cases/tile-objects.tmx --strict").status,
            1);
        QCOMPARE(m_shell.read("cases/tile-objects.tmx"), before);
    }

    void theSchemaKnowsTheNewKeys()
    {
        m_shell.write("schema.json", m_shell.cli("schema").out.toUtf8());
        m_shell.write("custom.carom", contentsOf(testPack("custom")));
        m_shell.write("bad.carom", contentsOf(testPack("custom")).replace("\"file\"", "\"path\""));
        QCOMPARE(
            m_shell
                .cli("convert cases/list.json cases/kb-stack.levelset cases/chars.txt mixed.carom")
                .status,
            0);
        for (const auto& [name, status] :
             {std::pair{"custom.carom", 0}, {"mixed.carom", 0}, {"bad.carom", 1}})
            QCOMPARE(m_shell
                         .run("/usr/bin/python3",
                              {"-Wignore", "-m", "jsonschema", "-i", name, "schema.json"})
                         .status,
                     status);
    }

    void aReplayDoesNotNameTheFolder()
    {
        QCOMPARE(m_shell.cli("simulate game --seconds 1 --record a.replay").status, 0);
        QVERIFY(!m_shell.read("a.replay").contains("importedFrom"));
        QCOMPARE(m_shell.cli("replay a.replay").status, 0);
    }
};

CAROM_TEST(CliImportTest)

} // namespace carom::test

#include "CliImportTest.moc"
