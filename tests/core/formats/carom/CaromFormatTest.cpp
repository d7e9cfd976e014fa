#include "core/formats/carom/PackText.h"
#include "tests/core/support/Files.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

namespace carom::test {
namespace {

LoadedPack parsed(const QByteArray& bytes)
{
    return parseCarom(bytes.toStdString()).value();
}

QByteArray saved(const Pack& pack)
{
    return QByteArray::fromStdString(writeCarom(pack));
}

const QByteArray handWritten = R"({
  "levels": [
    { "name": "Café <b>x</b> & %1", "layout": ["🧱 é", "é"], "gravity": { "y": -2.50 } },
    { "layout": [], "ball": { "speed": 1e1 }, "bounce": { "ceiling": { "mode": "Mirror" } } }
  ],
  "defaults": { "ball": { "speed": 0.30000000000000004 }, "gravity": { "y": 1 } },
  "bricks": { "é": {}, "🧱": { "color": "#F80", "hits": 2, "bounce": { "mode": "clamp", "min": 9 } } },
  "version": 1, "format": "carom"
})";

} // namespace

class CaromFormatTest : public QObject {
    Q_OBJECT

private slots:
    void readsAHandWrittenPack()
    {
        const auto [pack, warnings] = parsed(handWritten);
        QVERIFY(warnings.empty());
        QVERIFY(pack.kind(1) == (BrickKind{.key = U'é', .name = "é", .hits = 1, .score = 10}));
        QCOMPARE(pack.kind(2).color.rgb, 0xff8800U);
        QVERIFY(pack.kind(2).bounce == (BounceRule{BounceMode::Clamp, 9, 60}));
        QCOMPARE(pack.levels[0].name, "Café <b>x</b> & %1");
        QVERIFY(pack.levels[0].layout == CellGrid(3, 2, {2, 0, 1, 1, 0, 0}));

        const Settings first = pack.settingsOf(pack.levels[0]);
        const Settings second = pack.settingsOf(pack.levels[1]);
        QVERIFY(first.ball.speed == 0.1 + 0.2);
        QCOMPARE(first.gravity.y, -2.5);
        QCOMPARE(second.gravity.y, 1);
        QCOMPARE(second.ball.speed, 10);
        QVERIFY(second.bounce.ceiling == (BounceRule{BounceMode::Mirror, 0, 60}));
    }

    void withoutAPaletteEachCharacterIsAKind()
    {
        const Pack pack =
            parsed(R"({"format":"carom","version":1,"levels":[{"layout":["ab.a"]}]})").pack;
        QCOMPARE(pack.bricks.size(), 2U);
        QVERIFY(pack.levels[0].layout == CellGrid(4, 1, {1, 2, 0, 1}));
    }

    void aSaveSpellsOutTheDefaultsAndOnlyALevelsOverrides()
    {
        const QByteArray bytes = saved(parsed(handWritten).pack);
        const QJsonDocument json = QJsonDocument::fromJson(bytes);
        for (const Setting& row : settingsTable()) {
            QJsonValue value = json["defaults"];
            for (const QString& part : QString::fromStdString(row.key).split('.'))
                value = value.toObject().value(part);
            QVERIFY2(value.isUndefined() == (row.key == "field.theme"), row.key.c_str());
        }
        QCOMPARE(json["levels"][0].toObject().keys().join(' '), "gravity layout name");
        QVERIFY(bytes.contains(R"("gravity": { "y": -2.5 })"));
        QVERIFY(bytes.contains(R"("speed": 0.30000000000000004,)"));
    }

    void savingAgainChangesNothing()
    {
        const Pack pack = parsed(handWritten).pack;
        QVERIFY(parsed(saved(pack)).pack == pack);
        QCOMPARE(saved(parsed(saved(pack)).pack), saved(pack));
    }

    void shippedPacksAreInSavedForm()
    {
        const QFileInfoList files = QDir(CAROM_SOURCE_DIR "/levels").entryInfoList({"*.carom"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files) {
            const QByteArray bytes = contentsOf(file.filePath());
            QVERIFY(parsed(bytes).warnings.empty());
            QCOMPARE(saved(parsed(bytes).pack), bytes);
        }
    }

    void oneBrickChangesOneLine()
    {
        Pack pack = samplePack();
        const QByteArrayList before = saved(pack).split('\n');
        CellGrid& layout = pack.levels[1].layout;
        layout = layout.painted(std::vector<Cell>{{layout.columns() - 1, layout.rows() - 1}}, 1);
        const QByteArrayList after = saved(pack).split('\n');
        QCOMPARE(after.size(), before.size());
        int changed = 0;
        for (int line = 0; line < before.size(); ++line)
            changed += before[line] != after[line] ? 1 : 0;
        QCOMPARE(changed, 1);
    }

    void unknownKeysAreNamedAndSurvive()
    {
        const QByteArray bytes = R"({"$schema": "s.json", "format": "carom", "version": 1,
            "studio": {"id": 18446744073709551615, "tags": [1.5, null, true, "é\n", {}]},
            "bricks": {"r": {"colour": "#f00", "bounce": {"spin": 2}}},
            "defaults": {"ball": {"launch": {"delay": 3}}},
            "levels": [{"layout": ["r"], "gravty": {"y": -2}, "gravity.x": 4,
                        "paddle": {"Width": 9}}]})";
        const auto [pack, warnings] = parsed(bytes);
        QStringList texts;
        for (const Problem& warning : warnings) {
            QCOMPARE(warning.severity, Severity::Warning);
            texts += QString("%1 %2").arg(warning.line).arg(warning.english().c_str());
        }
        QCOMPARE(
            texts,
            (QStringList{
                "2 studio: unknown key, kept as it is",
                "3 bricks.r.colour: unknown key; did you mean \"color\"?",
                "3 bricks.r.bounce.spin: unknown key, kept as it is",
                "4 defaults.ball.launch.delay: unknown key, kept as it is",
                "5 level 1: gravty: unknown key; did you mean \"gravity\"?",
                "5 level 1: gravity.x: unknown key; in a file, each part of a dotted key is an object of its own",
                "6 level 1: paddle.Width: unknown key; did you mean \"width\"?"}));

        const QJsonDocument json = QJsonDocument::fromJson(saved(pack));
        QCOMPARE(json["$schema"], "s.json");
        QCOMPARE(json["studio"], QJsonDocument::fromJson(bytes)["studio"]);
        QVERIFY(saved(pack).contains("18446744073709551615"));
        QCOMPARE(json["bricks"]["r"]["colour"], "#f00");
        QCOMPARE(json["bricks"]["r"]["bounce"]["spin"], 2);
        QCOMPARE(json["defaults"]["ball"]["launch"]["delay"], 3);
        QCOMPARE(json["levels"][0]["gravty"]["y"], -2);
        QCOMPARE(json["levels"][0]["gravity.x"], 4);
        QCOMPARE(json["levels"][0]["paddle"]["Width"], 9);
        QCOMPARE(saved(parsed(saved(pack)).pack), saved(pack));
    }

    void encodingsAndLineEndsMakeNoDifference()
    {
        using Converter = QStringConverter;
        for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE}) {
            for (const auto bom : {Converter::Flag::Default, Converter::Flag::WriteBom}) {
                for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                    const auto encoded = [&](const QByteArray& bytes) -> QByteArray {
                        return QStringEncoder(encoding, bom)
                            .encode(QString(bytes).replace('\n', lineEnd));
                    };
                    QVERIFY(parsed(encoded(handWritten)).pack == parsed(handWritten).pack);
                    QCOMPARE(parseCarom(encoded("{\n\n?").toStdString()).error().line, 3);
                }
            }
        }
    }
};

CAROM_TEST(CaromFormatTest)

} // namespace carom::test

#include "CaromFormatTest.moc"
