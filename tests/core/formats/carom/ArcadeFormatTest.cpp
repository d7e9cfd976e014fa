#include "core/formats/files/PackFile.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace carom::test {
namespace {

Pack packOf(const QByteArray& bytes)
{
    return parseCarom(bytes.toStdString()).value().pack;
}

QJsonDocument savedJson(const Pack& pack)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(writeCarom(pack)));
}

/// Whether `whole` has everything that `part` has.
bool includes(const QJsonValue& whole, const QJsonValue& part)
{
    if (!part.isObject())
        return whole == part;
    return std::ranges::all_of(part.toObject().keys(),
                               [&](const QString& key) { return includes(whole[key], part[key]); });
}

} // namespace

/// Power-ups, objects, paths, special bricks and media in files.
class ArcadeFormatTest : public QObject {
    Q_OBJECT

    const QByteArray m_arcade = contentsOf(testPack("arcade"));

private slots:
    void readsThePalettes()
    {
        const auto [pack, warnings] = loadPack(testPack("arcade").toStdString()).value();
        QVERIFY(warnings.empty());
        QVERIFY(pack.kind(1).grows == U"hé");
        QCOMPARE(pack.kind(2).heals, 2.5);
        QCOMPARE(pack.kind(2).pattern, Pattern::Scales);
        QVERIFY(pack.kind(3).explodes && pack.kind(3).invisible);
        QVERIFY(pack.kind(4).deadly && pack.kind(5).goal);
        QVERIFY(pack.powerUp(1) ==
                (PowerUp{U'½', "Half", {0xe5484d}, Effect::PaddleWidth, 0.5, 8}));
        QCOMPARE(pack.powerUp(2).amount, 3);
        QVERIFY(pack.hard == (HardRules{1.5, 0.5, -2}));
    }

    void readsDropsObjectsAndPaths()
    {
        const Pack pack = packOf(m_arcade);
        const Level& level = pack.levels[0];
        QVERIFY(level.drops == CellGrid(3, 2, {2, 0, 0, 0, 1, 0}));
        QVERIFY(level.randomDrops == (std::map<Tile, int>{{2, 1}, {3, 2}}));
        using enum ObjectType;
        const std::vector<FieldObject> objects{
            {.x = 5,
             .y = 9,
             .radius = 0.75,
             .hits = 2,
             .respawnSeconds = 6,
             .speed = 4,
             .path = {{{20, 9}}, {{12, 13}}}},
            {.type = Barrier, .x = 14, .y = 7, .length = 6, .angle = -30, .oneSided = true},
            {.type = Zone, .x = 21, .y = 15, .radius = 3, .gravity = {-7, 11}}};
        QVERIFY(level.objects == objects);
        QVERIFY(pack.paddlePathOf(level) == (Path{{{0, 4}}, {{14, 1.5}}, {{28, 4}}}));
        QVERIFY(pack.paddlePathOf(pack.levels[1]).empty());
    }

    void everythingComesBackFromASave()
    {
        Pack pack = packOf(m_arcade);
        pack.music = "sound/é.ogg";
        pack.background = "sky.png";
        pack.bricks[0].texture = "../moss.png";
        QVERIFY(parseCarom(writeCarom(pack)).value().pack == pack);
    }

    void growsMayBeAList()
    {
        QVERIFY(packOf(QByteArray(m_arcade).replace("\"hé\"", R"(["h", "é"])")) ==
                packOf(m_arcade));
    }

    void unknownKeysSurviveEverywhere()
    {
        QByteArray bytes = m_arcade;
        for (const char* key : {"effect", "ballSpeed", "x", "type"}) {
            const QByteArray start = '"' + QByteArray(key) + "\": ";
            bytes.replace(start, "\"not " + start.mid(1) + "{}, " + start);
        }
        bytes.replace("\"not x\": {}, \"x\": {", "\"x\": {");
        const auto [pack, warnings] = parseCarom(bytes.toStdString()).value();
        QCOMPARE(qsizetype(warnings.size()), bytes.count("\"not "));
        const QJsonDocument json = savedJson(pack);
        QCOMPARE(json.toJson().count("\"not "), bytes.count("\"not "));
        const QJsonValue objects = json["levels"][0]["objects"];
        for (const QJsonValue& kept :
             {json["powerUps"]["M"]["not effect"], json["hard"]["not ballSpeed"],
              json["defaults"]["paddle"]["path"][2]["not x"], objects[1]["not type"],
              objects[0]["path"][1]["not x"], objects[2]["gravity"]["not x"]})
            QCOMPARE(kept, QJsonObject());
    }

    void aFileWithNoneOfThemOpensUnchanged()
    {
        const auto [pack, warnings] = loadPack(testPack("bricks-only").toStdString()).value();
        QVERIFY(warnings.empty());
        QVERIFY(pack.powerUps.empty() && pack.hard == HardRules());
        QVERIFY(includes(savedJson(pack).object(),
                         QJsonDocument::fromJson(contentsOf(testPack("bricks-only"))).object()));
    }

    void aFaultNamesTheLevelAndTheKey_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("complaint");
        const auto row = [this](const char* before, const char* after, const char* complaint) {
            QTest::newRow(complaint)
                << QByteArray(m_arcade).replace(before, after) << QString(complaint);
        };
        row("\"path\": []", R"("path": [{"x": 9, "y": 1}, {"x": 3, "y": 1}])",
            "level 2: paddle.path.1: the path runs backwards: x must rise, but 3 comes after 9");
        row("\"x\": 28", "\"x\": 14",
            "defaults.paddle.path.2: the path runs backwards: x must rise, but 14 comes after 14");
        row(", \"y\": 13", "", "level 1: objects.0.path.1: the key \"y\" is missing");
        row(".½", ".Q", "level 1: drops: \"Q\" in column 1 of row 1 is not a key of \"powerUps\"");
        row(".½", "...½", "level 1: drops: \"½\" in column 3 of row 1 lies outside the layout");
        row("\"3\": 2", "\"Q\": 2", "level 1: randomDrops.Q: is not a key of \"powerUps\"");
        row("0.75", "-1", "level 1: objects.0.radius: must be a number from 0.01 to 10000, not -1");
        row("\"zone\"", "\"well\"",
            "level 1: objects.2.type: must be one of floater, barrier, zone, portal, not \"well\"");
        row("\"amount\": 4", "\"amount\": 1",
            "powerUps.3.amount: must be a whole number from 2 to 64, not 1");
        row(", \"effect\": \"missile\"", "", "powerUps.M: the key \"effect\" is missing");
        row("\"hé\"", "\"hq\"", "bricks.s.grows: \"q\" is not a key of \"bricks\"");
    }
    void aFaultNamesTheLevelAndTheKey()
    {
        QFETCH(QByteArray, bytes);
        Problem problem = parseCarom(bytes.toStdString()).error();
        QCOMPARE_GT(std::exchange(problem.line, 0), 0);
        QTEST(QString::fromStdString(problem.english()), "complaint");
    }

    void missingMediaIsOnlyAWarning()
    {
        const QTemporaryDir folder;
        Pack pack = packOf(m_arcade);
        pack.music = "absent.ogg";
        pack.background = folder.filePath("art/moss.png").toStdString();
        pack.bricks[0].texture = "art\\moss.png";
        pack.bricks[1].texture = "art";
        QVERIFY(QDir(folder.path()).mkdir("art") && writeFile(folder.filePath("art/moss.png"), ""));
        QVERIFY(writeFile(folder.filePath("p.carom"), writeCarom(pack).c_str()));

        const LoadedPack loaded = loadPack(folder.filePath("p.carom").toStdString()).value();
        QVERIFY(loaded.pack == pack);
        QStringList keys;
        for (const Problem& warning : loaded.warnings) {
            QCOMPARE(warning.severity, Severity::Warning);
            keys += warning.key.c_str();
        }
        QCOMPARE(keys, (QStringList{"music", "background", "bricks.h.texture"}));
    }
};

CAROM_TEST(ArcadeFormatTest)

} // namespace carom::test

#include "ArcadeFormatTest.moc"
