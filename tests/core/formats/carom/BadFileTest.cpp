#include "core/base/Random.h"
#include "core/formats/files/PackFile.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QTemporaryDir>

namespace carom::test {
namespace {

/// A pack with `members` on line 2 and `levels` on line 3.
QString packWith(const QString& members, const QString& levels = R"({"layout": []})")
{
    return "{\"format\": \"carom\", \"version\": 1,\n" + members + "\n\"levels\": [" + levels +
           "]}";
}

QString secondLevelWith(const QString& member)
{
    return packWith("", R"({"layout": []}, {"layout": [], )" + member + '}');
}

QString listOf(const QString& item, int count)
{
    return QStringList(count, item).join(',');
}

QString levelOf(int columns, int rows)
{
    return "{\"layout\": [" + listOf('"' + QString(columns, '.') + '"', rows) + "]}";
}

} // namespace

class BadFileTest : public QObject {
    Q_OBJECT

    /// What `loadPack` says of the bytes, with `FILE` for the path; empty if it reads them.
    QString complaintAbout(const QByteArray& bytes)
    {
        const QString path = m_folder.filePath("pack é.carom");
        writeFile(path, bytes);
        const auto loaded = loadPack(path.toStdString());
        return loaded ? "" : QString::fromStdString(loaded.error().english()).replace(path, "FILE");
    }

    QTemporaryDir m_folder;

private slots:
    void namesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const QString& text, const char* complaint) {
            QTest::newRow(complaint) << text << QString("FILE") + complaint;
        };

        row(" \n", ": the file is empty");
        row("[]", ":1: must be an object in { }, not […]");
        row("{}", ":1: the key \"format\" is missing");
        row(R"({"format": "tiled"})", ":1: format: must be \"carom\", not \"tiled\"");
        row("{\"format\": \"carom\",\n\"version\": 3, \"levels\": 7}",
            ":2: version: the file has version 3 and needs a newer Carom; this one reads up to version 2");
        row(packWith("").chopped(1), ":3: broken JSON: unexpected end of input; expected '}'");
        row(packWith("// note"), ":2: broken JSON: comments are not allowed");
        row(packWith("", "{\"layout\": [\"r\", ]}"),
            ":3: broken JSON: no comma may stand before ]");
        row(packWith("\"title\": NaN,"),
            ":2: broken JSON: NaN is not a number, true, false or a text in double quotes");
        row(packWith("title: \"x\","),
            ":2: broken JSON: title is not a number, true, false or a text in double quotes");
        row(packWith("\"version\": 1,"), ":2: the key \"version\" is given twice");
        row(packWith("\"title\": null,"), ":2: title: must be a text in quotes, not null");
        row(packWith("", ""), ":3: levels: a pack needs at least one level");
        row(packWith("", R"({"layot": []})"),
            ":3: level 1: unknown key \"layot\"; did you mean \"layout\"?");
        row(packWith("", R"({"layout": "rr"})"),
            ":3: level 1: layout: must be a list in [ ], not \"rr\"");
        row(packWith(R"("bricks": {"r": {}},)", "{\"layout\": [\"r\",\n\"r.x\"]}"),
            ":4: level 1: layout: \"x\" in column 2 of row 1 is not a key of \"bricks\"");
        row(packWith(R"("bricks": {"ab": {}},)"),
            ":2: bricks.ab: a key is one character, other than a dot or a space");
        row(packWith(R"("bricks": {"r": {"color": "red"}},)"),
            ":2: bricks.r.color: must be a colour such as \"#e5484d\", not \"red\"");
        row(packWith(R"("bricks": {"r": {"hits": 1.5}},)"),
            ":2: bricks.r.hits: must be a whole number from 1 to 60000, not 1.5");
        row(packWith(R"("bricks": {"r": {"bounce": {"min": 70}}},)"),
            ":2: bricks.r.bounce: min (70) must not exceed max (60)");
        row(packWith(R"("defaults": {"ball": {"radius": 0}},)"),
            ":2: defaults.ball.radius: must be a number from 0.01 to 10, not 0");
        row(secondLevelWith("\"gravity\": {\n\"y\": -501\n}"),
            ":4: level 2: gravity.y: must be a number from -500 to 500, not -501");
        row(secondLevelWith(R"("gravity": {"y": "-2"})"),
            ":3: level 2: gravity.y: \"-2\" must be written without quotes");
        row(secondLevelWith(R"("gravity": {"y": 1e999})"),
            ":3: broken JSON: number overflow parsing '1e999'");
        row(secondLevelWith(R"("gravity": -2)"),
            ":3: level 2: gravity: must be an object in { }, not -2");
        row(secondLevelWith(R"("paddle": {"enabled": 1})"),
            ":3: level 2: paddle.enabled: must be true or false, not 1");
        row(secondLevelWith(R"("bounce": {"ceiling": {"mode": "aim"}})"),
            ":3: level 2: bounce.ceiling.mode: must be one of mirror, clamp, random, not \"aim\"");
        row(secondLevelWith("\"ball\": {\n\"launch\": {\"max\": 5}}"),
            ":4: level 2: ball.launch: min (15) must not exceed max (5)");
    }
    void namesThePlaceAndTheCause()
    {
        QFETCH(QString, text);
        QTEST(complaintAbout(text.toUtf8()), "complaint");
    }

    void refusesWhatIsNotText()
    {
        QCOMPARE(complaintAbout("{\n\"title\": \"Caf\xe9\"}"),
                 "FILE:2: this is not text in UTF-8 or UTF-16");
        QCOMPARE(complaintAbout("\xff\xfe{"), "FILE:1: this is not text in UTF-8 or UTF-16");
    }

    void refusesWhatIsNotAFile()
    {
        for (const QString& path : {m_folder.path(), m_folder.filePath("absent.carom")}) {
            const Problem problem = loadPack(path.toStdString()).error();
            QCOMPARE(problem.code, "unreadable");
            QCOMPARE(problem.file, path.toStdString());
        }
    }

    void eachLimitIsExact()
    {
        const auto check = [&](const char* limit, int most, const auto& textWith) {
            QCOMPARE(complaintAbout(textWith(most).toUtf8()), "");
            const QString complaint = complaintAbout(textWith(most + 1).toUtf8());
            QVERIFY2(complaint.startsWith("FILE") && complaint.contains(limit),
                     qPrintable(complaint));
        };
        check("512 columns", 512, [](int count) { return packWith("", levelOf(count, 1)); });
        check("512 rows", 512, [](int count) { return packWith("", levelOf(1, count)); });
        check("2,000 levels", 2000,
              [](int count) { return packWith("", listOf(levelOf(1, 1), count)); });
        check("64 MiB", 64 << 20, [](int bytes) { return packWith("").leftJustified(bytes); });
        check("limit of 64", 64, [](int depth) {
            return packWith("\"x\": " + QString(depth - 1, '[') + QString(depth - 1, ']') + ',');
        });
        check("255 brick kinds", 255, [](int count) {
            QString keys;
            for (int key = 0; key < count; ++key)
                keys += QChar(0x100 + key);
            return packWith("", "{\"layout\": [\"" + keys + "\"]}");
        });
        check("1,000 objects", 1000, [](int count) {
            return secondLevelWith("\"objects\": [" +
                                   listOf(R"({"type": "zone", "x": 1, "y": 1})", count) + ']');
        });
        check("256 points", 256, [](int count) {
            return secondLevelWith(R"("objects": [{"type": "floater", "x": 1, "y": 1, "path": [)" +
                                   listOf(R"({"x": 1, "y": 1})", count) + "]}]");
        });
        check("32 million cells", 128, [](int count) {
            const QString sparse =
                "{\"layout\": [\"" + QString(500, '.') + "\"," + listOf("\"\"", 499) + "]}";
            return packWith("", listOf(sparse, count));
        });
        QVERIFY(complaintAbout(packWith("\"x\": [" + listOf("0", 5'000'000) + "],").toUtf8())
                    .contains("5 million values"));
    }

    void aDamagedFileIsRefusedOrReadWhole()
    {
        const std::string whole =
            writeCarom(loadPack(testPack("arcade").toStdString()).value().pack);
        Random random(1);
        for (int attempt = 0; attempt < 3000; ++attempt) {
            std::string bytes = whole;
            const int place = random.below(int(bytes.size()) - 1);
            QVERIFY(!parseCarom(bytes.substr(0, place)));
            bytes[place] = char(random.below(256));
            if (const auto loaded = parseCarom(bytes))
                QVERIFY(parseCarom(writeCarom(loaded->pack)).value().pack == loaded->pack);
            else
                QCOMPARE_GT(loaded.error().line, 0);
        }
    }
};

CAROM_TEST(BadFileTest)

} // namespace carom::test

#include "BadFileTest.moc"
