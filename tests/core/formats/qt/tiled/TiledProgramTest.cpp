#include "core/formats/files/PackFile.h"
#include "tests/core/support/TiledFolder.h"
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>

using namespace carom;

namespace {

/// Awkward texts and numbers, and a value other than the default in every row of the tables.
Pack richPack()
{
    Pack pack = loadPack(CAROM_SOURCE_DIR "/tests/core/formats/awkward.carom").value().pack;
    const auto unusual = [](const PropertyInfo& row) {
        const double step = row.type == ValueType::Number ? 1.0 / 3 : 1;
        const double more = row.nearest(row.defaultValue + step);
        return more != row.defaultValue ? more : row.nearest(row.defaultValue - step);
    };
    for (const Setting& row : settingsTable())
        pack.levels[0].overrides[&row] = unusual(row);
    for (const auto& row : brickProperties())
        row.set(pack.bricks[2], unusual(row));
    for (const auto& row : powerUpOptions())
        row.set(pack.powerUps[0], unusual(row));
    for (size_t effect = 0; effect < effectProperty().choices.size(); ++effect)
        pack.powerUps.push_back({.key = char32_t(U'A' + effect),
                                 .effect = Effect(effect),
                                 .amount = unusual(effectInfo(Effect(effect)).amount)});
    return pack;
}

QString examplesFolder()
{
    const QString inPackage = "/usr/share/doc/tiled/examples";
    return QFile::exists(inPackage + "/desert.tmx") ? inPackage
                                                    : CAROM_SOURCE_DIR "/build/debian" + inPackage;
}

} // namespace

/// Needs Debian's `tiled`.
class TiledProgramTest : public QObject {
    Q_OBJECT

    /// Line by line, so that a failure shows the difference.
    static QStringList textOf(const Pack& pack)
    {
        return QString::fromStdString(writeCarom(pack)).split('\n');
    }
    QStringList reopened(const QString& name) const
    {
        const auto opened = m_folder.open(name);
        if (!opened)
            qWarning() << m_folder.errorOf(name);
        return opened ? textOf(opened->pack) : QStringList();
    }

    test::TiledFolder m_folder;

private slots:
    void bothSyntaxesComeBackTheSame()
    {
        const Pack pack = richPack();
        for (const QString name : {"rich.tmx", "rich.tmj"}) {
            QVERIFY(m_folder.save(pack, name));
            QCOMPARE(reopened(name), textOf(pack));
            for (const QString again : {"again.tmx", "again.json"}) {
                QVERIFY(m_folder.resave(name, again));
                QCOMPARE(reopened(again), textOf(pack));
                QVERIFY(m_folder.open(again)->pack == pack);
            }
        }
    }

    void eachEncodingComesBackTheSame_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<bool>("infinite");
        QTest::addColumn<QByteArray>("mark");
        const QByteArray base64 = "encoding=\"base64\"";
        QTest::newRow("xml") << QByteArray() << false << QByteArray("<tile gid=");
        QTest::newRow("base64") << base64 << false << base64;
        for (const QByteArray method : {"zlib", "gzip", "zstd"}) {
            const QByteArray both = base64 + " compression=\"" + method + '"';
            QTest::newRow(method.data()) << both << false << both;
        }
        QTest::newRow("csv chunks")
            << QByteArray("encoding=\"csv\"") << true << QByteArray("<chunk");
        QTest::newRow("xml chunks") << QByteArray() << true << QByteArray("<chunk");
        QTest::newRow("zstd chunks")
            << QByteArray(base64 + " compression=\"zstd\"") << true << QByteArray("<chunk");
    }

    void eachEncodingComesBackTheSame()
    {
        QFETCH(QByteArray, attributes);
        QFETCH(bool, infinite);
        QFETCH(QByteArray, mark);
        const Pack pack = richPack();
        QVERIFY(m_folder.save(pack, "plain.tmx"));
        // Tiled saves in the encoding of the last data that it has read.
        m_folder.write("asked.tmx",
                       m_folder.read("plain.tmx")
                           .replace("</layer>", "<data " + attributes + "/></layer>")
                           .replace("infinite=\"0\"", infinite ? "infinite=\"1\"" : ""));
        QVERIFY(m_folder.resave("asked.tmx", "coded.tmx"));
        QVERIFY(m_folder.read("coded.tmx").contains(mark));
        QCOMPARE(reopened("coded.tmx"), textOf(pack));
        QVERIFY(m_folder.resave("coded.tmx", "coded.tmj"));
        QCOMPARE(reopened("coded.tmj"), textOf(pack));
    }

    void eachLevelOfOurPacksHasItsMap()
    {
        for (const std::string name : {"campaign", "clockwork", "samples", "towers"}) {
            const Pack pack = loadPack(CAROM_SOURCE_DIR "/levels/" + name + ".carom").value().pack;
            QVERIFY(m_folder.save(pack, "pack.tmx"));
            Pack single = pack;
            for (size_t index = 0; index < pack.levels.size(); ++index) {
                single.levels = {pack.levels[index]};
                QCOMPARE(reopened(QString::asprintf("pack-%02zu.tmx", index + 1)), textOf(single));
            }
            single.levels = {pack.levels[1]};
            QVERIFY(m_folder.resave("pack-02.tmx", "again.tmx"));
            QCOMPARE(reopened("again.tmx"), textOf(single));
        }
    }

    void editsInTiledCount()
    {
        Pack pack =
            parseCarom(
                "{\"format\": \"carom\", \"version\": 1,"
                "\"powerUps\": {\"l\": {\"effect\": \"life\"}}, \"levels\": [{\"layout\": [\"ab.\"], \"objects\": ["
                "{\"type\": \"zone\", \"x\": 5, \"y\": 12.123456789, \"radius\": 2},"
                "{\"type\": \"barrier\", \"x\": 12, \"y\": 8, \"length\": 4},"
                "{\"type\": \"floater\", \"x\": 3, \"y\": 3, \"path\": [{\"x\": 5, \"y\": 3}, {\"x\": 7.00000001, \"y\": 3}]}]}]}")
                .value()
                .pack;
        QVERIFY(m_folder.save(pack, "edit.tmx"));
        // A cell of 2 by 1 units has 48 by 24 pixels.
        QString map = m_folder.read("edit.tmx");
        map.replace("\n1,2,0\n", "\n0,2,2147483649\n")
            .replace("\n0,0,0\n", "\n0,257,0\n")
            .replace("name=\"Drops\"", "name=\"Drops\" visible=\"0\"")
            .replace("type=\"zone\" x=\"72\"", "type=\"zone\" x=\"120\"")
            .replace(QRegularExpression("(type=\"barrier\".*rotation=)\"0\""), "\\1\"90\"")
            .replace("points=\"0,0 48,0 ", "points=\"0,0 48,-24 ")
            .replace("<property name=\"name\" type=\"string\" value=\"\"/>",
                     "<property name=\"gravity.y\" value=\"-2\"/>")
            .replace("</map>",
                     "<objectgroup><object id=\"9\" type=\"floater\" x=\"0\" y=\"1.2\" "
                     "width=\"48\" height=\"48\"><ellipse/></object></objectgroup></map>");
        m_folder.write("edit.tmx", map.toUtf8());
        QVERIFY(m_folder.resave("edit.tmx", "edited.tmx"));

        Level& level = pack.levels[0];
        level.layout = CellGrid(3, 1, {0, 2, 1});
        level.drops = CellGrid(3, 1, {0, 1, 0});
        level.overrides[&setting("gravity.y")] = -2;
        level.objects[0].x = 7;
        // Turned clockwise about its left end.
        level.objects[1].x = 10;
        level.objects[1].y = 6;
        level.objects[1].angle = -90;
        level.objects[2].path[0].at.y = 4;
        level.objects.push_back({.x = 1, .y = 21});
        QCOMPARE(reopened("edited.tmx"), textOf(pack));
    }

    void tiledDrawsEachBrickInItsColor()
    {
        const auto loaded = parseCarom(
            "{\"format\": \"carom\", \"version\": 1, \"levels\": [{\"layout\": [\"r.\", \".g\"]}],"
            "\"bricks\": {\"r\": {\"color\": \"#e00010\"}, \"g\": {\"color\": \"#00c020\"}}}");
        for (const QString name : {"drawn.tmx", "drawn.tmj"}) {
            QVERIFY(m_folder.save(loaded->pack, name));
            QVERIFY(m_folder.run("tmxrasterizer", {"--hide-layer", "Field", name, "drawn.png"}));
            const QImage image(m_folder.pathOf("drawn.png"));
            QCOMPARE(image.size(), QSize(96, 48));
            // Beside the marks.
            QCOMPARE(image.pixel(10, 12), 0xffe00010);
            QCOMPARE(image.pixel(58, 36), 0xff00c020);
        }
    }

    void itsExamplesOpen()
    {
        QVERIFY(m_folder.run("cp", {"-rL", examplesFolder(), "examples"}));
        QVERIFY(m_folder.run("gzip", {"-drq", "examples"}));
        int opened = 0;
        int refused = 0;
        for (QDirIterator maps(m_folder.pathOf("examples"), {"*.tmx"}, QDir::Files,
                               QDirIterator::Subdirectories);
             maps.hasNext();) {
            const QString name = maps.next();
            const QString orientation =
                QRegularExpression("orientation=\"(\\w+)\"").match(m_folder.read(name)).captured(1);
            if (orientation != "orthogonal") {
                QVERIFY2(m_folder.errorOf(name).contains("the map is " + orientation),
                         qPrintable(name));
                ++refused;
                continue;
            }
            QCOMPARE(m_folder.errorOf(name), "none");
            const Pack pack = m_folder.open(name)->pack;
            QVERIFY2(parseCarom(writeCarom(pack)).value().pack == pack, qPrintable(name));
            ++opened;
        }
        QCOMPARE(opened, 17);
        QCOMPARE(refused, 4);

        // Cells have the same kind exactly where Tiled says that they have the same tile.
        QVERIFY(
            m_folder.run("tiled", {"--export-map", "csv", "examples/desert.tmx", "desert.csv"}));
        const auto ids = m_folder.read("desert.csv").trimmed().replace('\n', ',').split(',');
        const Pack desert = m_folder.open("examples/desert.tmx")->pack;
        const auto tiles = desert.levels[0].layout.tiles();
        QCOMPARE(std::ssize(tiles), ids.size());
        for (qsizetype index = 0; index < ids.size(); ++index)
            QCOMPARE(desert.kind(tiles[index]).name, "Desert " + ids[index].toStdString());
    }
};

CAROM_TEST(TiledProgramTest)
#include "TiledProgramTest.moc"
