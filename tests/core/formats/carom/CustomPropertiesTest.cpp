#include "core/checks/PropertyFindings.h"
#include "core/edits/PackEdits.h"
#include "core/edits/drawing/Stamp.h"
#include "core/formats/files/PackFile.h"
#include "core/formats/kbreakout/KBreakoutPack.h"
#include "core/lab/Trial.h"
#include "tests/core/support/Exchange.h"
#include "tests/core/support/Imports.h"
#include "tests/core/support/TiledFolder.h"
#include "tests/support/TestRegistry.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carom::test {
namespace {

Pack customPack()
{
    return loadPack(testPack("custom").toStdString()).value().pack;
}

LoadedPack parsedWith(const std::string& keys, const std::string& levelKeys = "")
{
    return parseCarom("{\"format\": \"carom\", \"version\": 1,\n" + keys + "\n\"levels\": [{" +
                      levelKeys + "\"layout\": []}]}")
        .value();
}

} // namespace

class CustomPropertiesTest : public QObject {
    Q_OBJECT

    TiledFolder m_folder;

private slots:
    void theyAreKeptWithoutAWord()
    {
        QCOMPARE(codesOf(loadPack(testPack("custom").toStdString())->warnings), "");
        const Pack pack = customPack();
        QCOMPARE(pack.levels[0].properties.at("parTime"), "45");
        QCOMPARE(pack.levels[0].objects[0].properties.at("boss"), "true");
        QVERIFY(throughCarom(pack) == pack);
        QVERIFY(writeCarom(pack).find("\"version\": 1,") != std::string::npos);
    }

    void aValueThatDoesNotFitIsWarnedOfAndKept()
    {
        for (const auto& [type, good, bad] :
             {std::tuple{"\"bool\"", "true", "1"},
              {"\"int\"", "2", "2.5"},
              {"\"number\", \"max\": 3", "2.5", "4"},
              {"\"text\"", "\"\"", "null"},
              {"\"color\"", "\"#fff\"", "\"white\""},
              {"\"file\"", "\"a\"", "[]"},
              {"\"choice\", \"choices\": [\"a\"]", "\"a\"", "\"b\""},
              {"\"int\", \"list\": true", "[1]", "[1, \"2\"]"},
              {"\"int\", \"list\": true", "[]", "1"}}) {
            const std::string declared =
                std::string("\"propertyTypes\": {\"level\": {\"p\": {\"type\": ") + type + "}}},";
            QCOMPARE(
                codesOf(parsedWith(declared, std::string("\"properties\": {\"p\": ") + good + "},")
                            .warnings),
                "");
            const LoadedPack loaded =
                parsedWith(declared, std::string("\"properties\": {\"p\": ") + bad + "},");
            QCOMPARE(codesOf(loaded.warnings), "bad-property@3");
            QCOMPARE(throughCarom(loaded.pack).levels[0].properties.at("p"), bad);
            QCOMPARE(checkProperties(loaded.pack).at(0).problem.key, "properties.p");
        }
    }

    void packsThatUsedTheNewKeysOtherwiseStillOpenWhole()
    {
        for (const std::string keys :
             {"\"properties\": 5,", "\"propertyTypes\": [1],", "\"propertyTypes\": {\"boss\": 7},",
              "\"propertyTypes\": {\"level\": {\"a\": {\"type\": \"date\"}}},",
              "\"importedFrom\": \"my notes\",",
              "\"importedFrom\": {\"files\": {\"a\": {\"by\": \"me\"}}},",
              "\"bricks\": {\"r\": {\"token\": 4}},",
              "\"bricks\": {\"r\": {\"hitScore\": \"many\"}},",
              "\"powerUps\": {\"l\": {\"effect\": \"life\", \"drop\": {\"ignoresJoker\": 3}}},"}) {
            const LoadedPack loaded = parsedWith(keys);
            QVERIFY2(loaded.warnings.size() == 1 && !isLoss(loaded.warnings[0]), keys.c_str());
            QVERIFY2(throughCarom(loaded.pack) == loaded.pack && loaded.pack != parsedWith("").pack,
                     keys.c_str());
        }
        Pack pack = parsedWith("\"properties\": 5,").pack;
        pack.properties["a"] = "1";
        QVERIFY(throughCarom(pack).properties == pack.properties);
    }

    void onlyWhatVersionOneWouldPlayWronglyIsVersionTwo()
    {
        QVERIFY(writeCarom(kbreakoutPack()).find("\"version\": 2,") != std::string::npos);
        QVERIFY(writeCarom(roughKBreakoutPack()).find("\"version\": 1,") != std::string::npos);
    }

    void anUnknownKeyBecomesOneInEveryLevel()
    {
        Pack pack = parsedWith("", "\"par\": 40, \"layout\": []}, {\"par\": 50, ").pack;
        const std::vector<Finding> findings = checkProperties(pack);
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings[0].fix->apply(pack, 0));
        QCOMPARE(pack.levels[1].properties.at("par"), "50");
        QCOMPARE(findPropertyType(pack.propertyTypes, Holder::Level, "par")->type,
                 CustomType::Number);
        QCOMPARE(codesOf(parseCarom(writeCarom(pack))->warnings), "");
    }

    void theyGoWithCopiesButNotIntoTheLab()
    {
        const Pack pack = customPack();
        Pack pasted = newPack();
        QVERIFY(adopt(
            pasted, throughCarom(stampOf(pack, Patch::of(pack.levels[0].layout, Layer::Bricks)))));
        QVERIFY(pasted.bricks.end()[-2].properties == pack.bricks[0].properties);
        QVERIFY(findPropertyType(pasted.propertyTypes, Holder::Brick, "sprite"));
        QVERIFY(adoptLevels(pasted, 0, pack));
        QVERIFY(pasted.levels[0].properties == pack.levels[0].properties &&
                pasted.propertyTypes == pack.propertyTypes);

        Pack other = pack;
        other.levels[0].properties.clear();
        QVERIFY(Trial::of(other, other.levels[0]) == Trial::of(pack, pack.levels[0]));
    }

    void inTiledTheyAreItsOwnAndSurviveIt()
    {
        Pack pack = customPack();
        pack.levels[0].unknownKeys = {{{"typo"}, "1"}};
        for (const QString name : {"custom.tmx", "custom.tmj"}) {
            QVERIFY(m_folder.save(pack, name));
            QVERIFY(m_folder.resave(name, "again.tmx"));
            QCOMPARE(writeCarom(m_folder.open("again.tmx").value().pack), writeCarom(pack));
        }
        for (const char* native :
             {"name=\"parTime\" type=\"float\" value=\"45\"", "name=\"wave\" type=\"int\"",
              "name=\"sprite\" type=\"file\"", "name=\"glow\" type=\"color\" value=\"#ff102030\"",
              "name=\"boss\" type=\"bool\"", "name=\"tags:json\""})
            QVERIFY2(m_folder.read("again.tmx").contains(native), native);
    }

    void tileIdsStayAndTexturesShow()
    {
        QImage texture(4, 4, QImage::Format_RGB32);
        texture.fill(0x00fa32);
        QVERIFY(texture.save(m_folder.pathOf("moss.png")));
        Pack pack = customPack();
        pack.bricks[0].texture = "moss.png";
        const auto layers = [&] {
            const std::filesystem::path target = m_folder.pathOf("ids.tmx").toStdString();
            const bool written =
                findFormat("tmx")->write(pack, {target, target}).and_then(writeExport).has_value();
            return written
                       ? m_folder.read("ids.tmx").mid(m_folder.read("ids.tmx").indexOf("<layer"))
                       : QByteArray();
        };
        const QByteArray before = layers();
        pack.bricks.push_back({.key = U'n'});
        QVERIFY(!before.isEmpty());
        QCOMPARE(layers(), before);
        QVERIFY(m_folder.run("tmxrasterizer", {"--show-layer", "Bricks", "ids.tmx", "drawn.png"}));
        QCOMPARE(QImage(m_folder.pathOf("drawn.png")).pixel(10, 10), 0xff00fa32);
    }

    void formatsThatCannotHoldThemSaySo()
    {
        for (const char* key : {"csv", "lbreakout", "kbreakout"}) {
            const QString losses =
                textsOf(findFormat(key)->write(customPack(), {"/a"}).value().losses);
            QVERIFY2(losses.contains("bricks.r.sprite") && losses.contains("\"parTime\""), key);
        }
    }

    void resolvedJsonHasPositionsAndDefaults()
    {
        Pack pack = customPack();
        pack.setPackValue(setting("gravity.y"), -3);
        pack.levels.push_back({});
        const QJsonDocument json = QJsonDocument::fromJson(
            findFormat("json")->write(pack, {"/a.json"}).value().files.at(0).bytes.c_str());
        QCOMPARE(json["levels"][0]["gravity"]["y"], -3);
        QCOMPARE(json["levels"][0]["ball"]["speed"], 14);
        QCOMPARE(json["levels"][1]["properties"]["parTime"], 60);
        QCOMPARE(json["kinds"]["b"]["indestructible"], false);
        QCOMPARE(json["levels"][0]["bricks"][0]["drop"], "l");
        // The third cell of 2 by 1, two units under a ceiling at 24.
        QCOMPARE(json["levels"][0]["bricks"][1].toObject(),
                 (QJsonObject{{"x", 5},
                              {"y", 21.55},
                              {"width", 1.9},
                              {"height", 0.9},
                              {"column", 2},
                              {"row", 0},
                              {"kind", "b"},
                              {"properties", QJsonObject{{"loot", "none"}}}}));
    }
};

CAROM_TEST(CustomPropertiesTest)

} // namespace carom::test

#include "CustomPropertiesTest.moc"
