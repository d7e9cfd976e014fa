#include "core/formats/carom/PackText.h"
#include "core/formats/qt/Formats.h"
#include "tests/core/support/Lively.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class LivelyFormatTest : public QObject {
    Q_OBJECT

    static std::string fileOf(int version, const std::string& members)
    {
        return R"({"format": "carom", "version": )" + std::to_string(version) +
               R"(, "bricks": {"r": {}}, "powerUps": {"W": {"effect": "life"}}, "levels": [{"layout": ["r"], )" +
               members + "}]}";
    }

private slots:
    void everythingReadsBackTheSame()
    {
        for (int seed = 1; seed <= 30; ++seed) {
            Pack pack = livelyScene("", "");
            addRandomMotion(pack, seed);
            const LoadedPack loaded = parseCarom(writeCarom(pack)).value();
            QVERIFY(loaded.warnings.empty());
            QVERIFY(loaded.pack == pack);
        }
    }

    void onlyWhatVersion1WouldPlayWronglyNeedsVersion2()
    {
        const auto needs2 = [](const std::string& members) {
            return writeCarom(parseCarom(fileOf(2, members)).value().pack).find("\"version\": 2") !=
                   std::string::npos;
        };
        QVERIFY(!needs2(
            R"("groups": [], "objects": [{"type": "floater", "x": 1, "y": 1, "id": "a", "color": )" +
            std::string("\"#fff\"}]")));
        QVERIFY(needs2(R"("objects": [{"type": "floater", "x": 1, "y": 1, "needed": true}])"));
        QVERIFY(needs2(R"("objects": [{"type": "floater", "x": 1, "y": 1, "drop": "W"}])"));
        QVERIFY(needs2(R"("objects": [{"type": "portal", "x": 1, "y": 1}])"));
        QVERIFY(needs2(R"("triggers": [{"when": {"event": "lifeLost"}, "do": []}])"));
    }

    void version1KeepsTheNewKeysUnknownAlsoOnceItIsVersion2()
    {
        LoadedPack loaded =
            parseCarom(R"({"format": "carom", "version": 1, "bricks": {"r": {"shape": "round"}},
        "levels": [{"layout": ["r"], "groups": "mine", "triggers": [7]}]})")
                .value();
        QCOMPARE(loaded.warnings.size(), 3U);
        for (const Problem& warning : loaded.warnings)
            QVERIFY(warning.code == "unknown-key" && warning.english().ends_with("version 2"));
        QCOMPARE(loaded.pack.bricks[0].shape, BrickShape::Box);
        QVERIFY(parseCarom(writeCarom(loaded.pack)).value().pack == loaded.pack);

        loaded.pack.levels[0].triggers = {{}};
        const Pack saved = parseCarom(writeCarom(loaded.pack)).value().pack;
        QCOMPARE(saved.bricks[0].shape, BrickShape::Box);
        QCOMPARE(saved.levels[0].unknownKeys, (UnknownKeys{{{"groupsOfVersion1"}, "\"mine\""},
                                                           {{"triggersOfVersion1"}, "[7]"}}));
    }

    void anObjectsNewKeyThatDoesNotFitIsKept()
    {
        const LoadedPack loaded =
            parseCarom(
                fileOf(
                    1,
                    R"("objects": [{"type": "floater", "x": 1, "y": 1, "id": 7, "color": "red", "drop": "Z", "needed": 2, "shown": false}])"))
                .value();
        QCOMPARE(loaded.warnings.size(), 5U);
        QVERIFY(loaded.pack.levels[0].objects[0].shown);
        QVERIFY(parseCarom(writeCarom(loaded.pack)).value().pack == loaded.pack);
    }

    void aFaultNamesTheGroupOrTheTrigger_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("complaint");
        const auto group = [](const QString& keys, const char* complaint) {
            QTest::newRow(complaint)
                << R"("groups": [{"id": "a", "layout": [], "x": 0, "y": 0}, {"x": 1, "y": 1, )" +
                       keys + "}]"
                << complaint;
        };
        const auto trigger = [](const QString& when, const QString& action, const char* complaint) {
            QTest::newRow(complaint) << R"("triggers": [{"when": {"event": )" + when +
                                            R"(}, "do": [{"action": )" + action + "}]}]"
                                     << complaint;
        };
        group(R"("layout": [])", R"(groups.1: the key "id" is missing)");
        group(R"("id": "a", "layout": [])", R"(groups.a.id: the id "a" is taken)");
        group(R"("id": "b", "layout": ["z"])",
              R"(groups.b.layout: "z" in column 0 of row 0 is not a key of "bricks")");
        group(R"("id": "b", "layout": [], "ring": -1)",
              "groups.b.ring: must be a number from 0 to 10000, not -1");
        group(R"("id": "b", "layout": [], "path": [{"x": 1}])",
              R"(groups.b.path.0: the key "y" is missing)");
        trigger(R"("time")", R"("win")", R"(triggers.0.when: the key "seconds" is missing)");
        trigger(R"("cleared")", R"("win")", R"(triggers.0.when: the key "group" is missing)");
        trigger(R"("lifeLost")", R"("show")", R"(triggers.0.do.0: the key "group" is missing)");
        trigger(R"("lifeLost")", R"("set", "key": "field.width", "value": 9)",
                R"(triggers.0.do.0.key: "field.width" cannot change while a game runs)");
        trigger(R"("lifeLost")", R"("set", "key": "rules.lives", "value": 9)",
                R"(triggers.0.do.0.key: "rules.lives" cannot change while a game runs)");
        trigger(R"("lifeLost")", R"("set", "key": "gravity.y", "value": 900)",
                "triggers.0.do.0.value: must be a number from -500 to 500, not 900");
    }
    void aFaultNamesTheGroupOrTheTrigger()
    {
        QFETCH(QString, members);
        QFETCH(QString, complaint);
        Problem problem = parseCarom(fileOf(2, members.toStdString())).error();
        problem.line = 0;
        QCOMPARE(QString::fromStdString(problem.english()), "level 1: " + complaint);
    }

    void otherFormatsListThemAsLost()
    {
        Pack pack =
            livelyScene("", R"("triggers": [{"when": {"event": "lifeLost"}, "do": []}])", {"ro"});
        addRandomMotion(pack, 1);
        for (const Format* format : formats()) {
            if (!QStringList{"lbreakout", "kbreakout", "csv"}.contains(format->key))
                continue;
            const std::vector<Problem> losses =
                format->write(pack, {.target = "/nowhere/out"}).value().losses;
            for (const char* code :
                 {"export-groups", "export-triggers", "export-shapes", "export-objects"})
                QVERIFY2(std::ranges::count(losses, code, &Problem::code) > 0, code);
        }
    }
};

CAROM_TEST(LivelyFormatTest)

} // namespace carom::test

#include "LivelyFormatTest.moc"
