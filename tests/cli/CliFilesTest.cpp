#include "tests/cli/Shell.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

namespace carom::test {

/// The commands that work on files without playing them.
class CliFilesTest : public QObject {
    Q_OBJECT

    /// Writes `small.carom` under another name, with one text replaced.
    void writeChanged(const QString& name, const char* before, const char* after) const
    {
        m_shell.write(name, m_shell.read("small.carom").replace(before, after));
    }

    /// Asks an outside program, which checks the schema itself first.
    Finished checkedAgainstSchema(const QString& name) const
    {
        return m_shell.run("/usr/bin/python3",
                           {"-Wignore", "-m", "jsonschema", "-i", name, "schema.json"});
    }

    bool bothRefuse(const QString& name) const
    {
        const Finished checked = checkedAgainstSchema(name);
        return m_shell.cli("validate " + name).status == 1 && checked.status == 1 &&
               !checked.err.contains("Traceback");
    }

    Shell m_shell;

private slots:
    void initTestCase()
    {
        writeChanged("typo.carom", "gravity", "gravty");
        writeChanged("wrong.carom", "-2", "-900");
        m_shell.write("arcade.carom", contentsOf(testPack("arcade")));
        m_shell.write("towers.carom", contentsOf(CAROM_SOURCE_DIR "/levels/towers.carom"));
        m_shell.write("schema.json", m_shell.cli("schema").out.toUtf8());
    }

    void infoCounts()
    {
        const Finished info = m_shell.cli("info small.carom --json");
        QCOMPARE(info.status, 0);
        QCOMPARE(info.err, "");
        QCOMPARE(info.json()["title"], "Small");
        QCOMPARE(info.json()["levels"].toArray().size(), 2);
        QCOMPARE(info.json()["levels"][0].toObject(), (QJsonObject{{"name", "Café \"<b>\" & %1"},
                                                                   {"author", "Ann"},
                                                                   {"mode", "breakout"},
                                                                   {"columns", 4},
                                                                   {"rows", 2},
                                                                   {"bricks", 2},
                                                                   {"breakable", 1},
                                                                   {"drops", 0}}));
    }

    void infoTellsATowerFromAWall()
    {
        m_shell.write("mixed.carom", R"({"format": "carom", "version": 1,
            "levels": [{"layout": ["a"]}, {"mode": "helix", "layout": ["a.a", "aaa"]}]})");
        const QJsonValue levels = m_shell.cli("info mixed.carom --json").json()["levels"];
        QCOMPARE(levels[0]["mode"], "breakout");
        QCOMPARE(levels[1]["mode"], "helix");
        QCOMPARE(levels[1]["rows"], 2);
        QCOMPARE(levels[1]["bricks"], 5);
    }

    void theSchemaRefusesABadSpin()
    {
        for (const QByteArray spin : {R"({"512": 1})", R"({"01": 1})", R"({"1": 1e9})"}) {
            m_shell.write("spin.carom", R"({"format": "carom", "version": 1,
                "levels": [{"layout": [], "helix": {"spin": )" +
                                            spin + "}}]}");
            QVERIFY2(bothRefuse("spin.carom"), spin);
        }
    }

    void theSchemaKnowsGroupsAndTriggers()
    {
        const QByteArray clockwork = contentsOf(CAROM_SOURCE_DIR "/levels/clockwork.carom");
        m_shell.write("clockwork.carom", clockwork);
        QCOMPARE(checkedAgainstSchema("clockwork.carom").status, 0);
        for (const auto& [before, after] : {std::pair{"\"ring\": 4", "\"ring\": -4"},
                                            {"\"cleared\"", "\"clear\""},
                                            {"ball.speed", "ball.radius"},
                                            {"\"value\": 21", "\"value\": -21"},
                                            {"\"count\"", "\"number\""}}) {
            m_shell.write("bad.carom", QByteArray(clockwork).replace(before, after));
            QVERIFY2(bothRefuse("bad.carom"), after);
        }
    }

    void infoCountsPaintedAndRandomDrops()
    {
        const QJsonValue level = m_shell.cli("info arcade.carom --json").json()["levels"][0];
        QCOMPARE(level["drops"], 5);
        QCOMPARE(level["breakable"], 3);
    }

    void infoHasATableForPeople()
    {
        const QStringList lines = m_shell.cli("info small.carom").out.split('\n');
        QCOMPARE(lines.value(4).simplified(), "2 Falling breakout 2 1 2 2 0");
        QCOMPARE(lines.value(3).indexOf("Ann"), lines.value(2).indexOf("author"));
    }

    void warningsGoToStandardError()
    {
        const Finished info = m_shell.cli("info typo.carom --json");
        QCOMPARE(info.status, 0);
        QCOMPARE(info.json()["title"], "Small");
        QCOMPARE(
            info.err,
            "carom-cli: warning: typo.carom:8: level 2: gravty: unknown key; did you mean \"gravity\"?\n");
    }

    void validateFailsOnlyForErrors()
    {
        QCOMPARE(m_shell.cli("validate samples.carom --json").json()["problems"], QJsonArray());
        QCOMPARE(m_shell.cli("validate small.carom typo.carom").status, 0);
        const Finished text = m_shell.cli("validate wrong.carom small.carom");
        QCOMPARE(text.status, 1);
        QVERIFY(text.out.startsWith("error: wrong.carom:8: level 2: gravity.y: must be"));
    }

    void aLevelChecksErrorFailsValidateAlone()
    {
        const QString heavy = " small.carom --set gravity.y=-20";
        const Finished checked = m_shell.cli("validate --json" + heavy);
        QCOMPARE(checked.status, 1);
        const QJsonValue first = checked.json()["problems"][0];
        QCOMPARE(first["code"], "out-of-reach");
        QCOMPARE(first["level"], 1);
        QCOMPARE(first["cells"][0], (QJsonArray{3, 1}));
        QCOMPARE(m_shell.cli("simulate --seconds 1" + heavy).status, 0);
    }

    void validateReportsEveryFile()
    {
        const Finished validated =
            m_shell.cli("validate wrong.carom absent.carom typo.carom --json");
        QCOMPARE(validated.status, 1);
        QJsonArray found;
        for (const QJsonValue problem : validated.json()["problems"].toArray()) {
            QVERIFY(problem["message"].toString().startsWith(problem["file"].toString()));
            found +=
                QJsonArray{problem["file"], problem["level"], problem["severity"], problem["code"]};
        }
        QCOMPARE(found, (QJsonArray{QJsonArray{"wrong.carom", 2, "error", "out-of-range"},
                                    QJsonArray{"absent.carom", QJsonValue(), "error", "unreadable"},
                                    QJsonArray{"typo.carom", 2, "warning", "unknown-key"}}));
    }

    void convertingASavedFileChangesNoByte()
    {
        for (const QString out : {"é ü.CAROM", "out.txt", "samples.carom"}) {
            const QByteArray before = m_shell.read("samples.carom");
            const Finished converted = m_shell.cli("convert samples.carom \"" + out +
                                                   (out.endsWith("txt") ? "\" --to carom" : "\""));
            QCOMPARE(converted.status, 0);
            QCOMPARE(converted.out + converted.err, "");
            QCOMPARE(m_shell.read(out), before);
        }
    }

    void convertTakesOneLevelAndNewSettings()
    {
        QCOMPARE(
            m_shell
                .cli(
                    "convert small.carom one.carom --level 2 --set gravity.y=-4.5 --set field.floor=wall")
                .status,
            0);
        const QJsonDocument pack = QJsonDocument::fromJson(m_shell.read("one.carom"));
        QCOMPARE(pack["levels"],
                 (QJsonArray{QJsonObject{{"name", "Falling"}, {"layout", QJsonArray{"rr"}}}}));
        QCOMPARE(pack["defaults"]["gravity"]["y"], -4.5);
        QCOMPARE(pack["defaults"]["field"]["floor"], "wall");
    }

    void aFailedConversionLeavesTheOldFile()
    {
        m_shell.write("old.carom", "old");
        QCOMPARE(m_shell.cli("convert wrong.carom old.carom").status, 1);
        QCOMPARE(m_shell.read("old.carom"), "old");
    }

    void theSchemaAcceptsGoodPacks()
    {
        QCOMPARE(m_shell.cli("convert arcade.carom saved.carom").status, 0);
        for (const char* name : {"samples.carom", "small.carom", "typo.carom", "arcade.carom",
                                 "saved.carom", "towers.carom"}) {
            const Finished checked = checkedAgainstSchema(name);
            QVERIFY2(checked.status == 0, qPrintable(checked.err));
        }
    }

    void theSchemaRefusesWhatTheReaderDoes()
    {
        for (const auto& [before, after] : {std::pair{"-2", "-900"},
                                            {"-2", "null"},
                                            {"\"version\": 1", "\"version\": 3"},
                                            {"layout", "rows"},
                                            {"\"r\":", "\"rr\":"},
                                            {": 7", ": 7.5"},
                                            {"true", "1"},
                                            {"\"score\": 7", "\"color\": \"red\""},
                                            {"\"score\": 7", "\"bounce\": {\"mode\": \"aim\"}"}}) {
            writeChanged("bad.carom", before, after);
            QVERIFY2(bothRefuse("bad.carom"), after);
        }
        for (const auto& [before, after] : {std::pair{"0.75", "-1"},
                                            {"\"zone\"", "\"well\""},
                                            {"\"missile\"", "\"laser\""},
                                            {"\"amount\": 4", "\"amount\": 1"},
                                            {"\"y\": 13", "\"z\": 13"}}) {
            m_shell.write("bad.carom", m_shell.read("arcade.carom").replace(before, after));
            QVERIFY2(bothRefuse("bad.carom"), after);
        }
    }
};

CAROM_TEST(CliFilesTest)

} // namespace carom::test

#include "CliFilesTest.moc"
