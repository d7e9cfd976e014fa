#include "tests/core/support/Exchange.h"
#include "tests/core/support/Imports.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/TiledFolder.h"
#include "tests/support/TestRegistry.h"

#include <QImage>

namespace carom::test {
namespace {

OpenedPack opened(const char* name, const ImportOptions& options = {})
{
    return openPack(casePath(name), options).value();
}

/// The cells that hold bricks, as `column,row`.
QString bricksOf(const Pack& pack, int level = 0)
{
    QStringList cells;
    const CellGrid& layout = pack.levels.at(level).layout;
    for (int index = 0; index < std::ssize(layout.tiles()); ++index) {
        if (layout.tiles()[index] != noTile)
            cells
                << QString("%1,%2").arg(layout.cellAt(index).column).arg(layout.cellAt(index).row);
    }
    return cells.join(' ');
}

QByteArray box(const QByteArray& attributes, int x, int y, int width = 32, int height = 16)
{
    return QString("<object %1 x='%2' y='%3' width='%4' height='%5'/>\n")
        .arg(attributes)
        .arg(x)
        .arg(y)
        .arg(width)
        .arg(height)
        .toUtf8();
}

} // namespace

/// Other projects' Tiled maps and LDtk projects.
class MapImportTest : public QObject {
    Q_OBJECT

    /// `content` starts on line 2, and the map has 10 × 12 cells of 16 pixels.
    OpenedPack mapOf(const QByteArray& content, const ImportOptions& options = {}) const
    {
        m_folder.write(
            "map.tmx",
            "<map orientation='orthogonal' width='10' height='12' tilewidth='16' tileheight='16'>\n" +
                content + "</map>");
        return openPack(m_folder.pathOf("map.tmx").toStdString(), options).value();
    }

    TiledFolder m_folder;

private slots:
    void initTestCase()
    {
        QVERIFY(QFile::copy(casePath("t.png").c_str(), m_folder.pathOf("t.png")));
        m_folder.write(
            "t.tsx",
            "<tileset name='t' tilewidth='16' tileheight='16'><image source='t.png'/><tile id='2' type='Paddle'/></tileset>");
    }

    void objectsAreBricks()
    {
        // A tile object stands on its place, and a rectangle hangs from it.
        QCOMPARE(bricksOf(opened("tile-objects.tmx").pack), "1,1 2,1 3,1 4,1");
        QCOMPARE(bricksOf(opened("rect-objects.tmx").pack), "1,2 2,2 3,2 4,2");
        QCOMPARE(bricksOf(opened("pixel-grid.tmx").pack), "1,1 2,1 3,1 4,1");
        QCOMPARE(bricksOf(opened("wide-tiles.tmx").pack), "0,1 1,1 2,1");
        QCOMPARE(bricksOf(opened("entities.ldtk").pack), "1,1 2,1 3,1");
        QCOMPARE(codesOf(opened("tile-objects.tmx").warnings), "");
    }

    void paddlesBallsAndWallsAreNone()
    {
        const QByteArray map =
            "<tileset firstgid='1' source='t.tsx'/><objectgroup name='Red things'>\n" +
            box("", 16, 32) + box("", 52, 32) + box("", 124, 32) + box("name='paddle'", 52, 160) +
            box("", 0, 0, 4, 192) + box("gid='3'", 52, 176) +
            "</objectgroup><objectgroup name='blue'>" + box("", 88, 52) + "</objectgroup>" +
            "<objectgroup name='Ball'>" + box("", 16, 100) + "</objectgroup>";
        const OpenedPack found = mapOf(map);
        QCOMPARE(bricksOf(found.pack), "0,1 1,1 3,1 2,2");
        QCOMPARE(found.pack.bricks.at(0).color.text(), "#ff0000");
        QCOMPARE(found.pack.bricks.at(1).color.text(), "#0000ff");
        QCOMPARE(codesOf(found.warnings), "import-object@6");
        QCOMPARE(found.warnings[0].message.arguments[0], "4");
        QCOMPARE(bricksOf(mapOf(map, {.layers = {"BLUE"}}).pack).count(','), 1);
        QCOMPARE(bricksOf(mapOf(map, {.empty = {"rectangle (blue)"}}).pack).count(','), 3);
    }

    void thoseOffTheGridAreSnappedAndCounted()
    {
        const OpenedPack found = mapOf("<objectgroup name='bricks'>\n" + box("", 0, 0) +
                                       box("", 32, 0) + box("", 64, 0) + box("", 102, 3) +
                                       box("", 41, 16) + box("", 32, 0) + "</objectgroup>");
        QCOMPARE(bricksOf(found.pack), "0,0 1,0 2,0 3,0 1,1");
        QCOMPARE(codesOf(found.warnings), "import-snap@6 import-overlap@8");
        QCOMPARE(found.warnings[0].message.arguments[0], "2");
    }

    void templatesBringTheirTiles()
    {
        m_folder.write(
            "b.tx",
            "<template><tileset firstgid='5' source='t.tsx'/><object gid='6' type='brick'><properties><property name='hits' value='4'/></properties></object></template>");
        const Pack pack =
            mapOf(
                "<objectgroup><object template='b.tx' x='16' y='16'/><object template='b.tx' x='32' y='16'/></objectgroup>")
                .pack;
        QCOMPARE(bricksOf(pack), "1,0 2,0");
        QCOMPARE(pack.bricks.at(0).hits, 4);
        QCOMPARE(pack.bricks[0].color.rgb,
                 QImage(m_folder.pathOf("t.png")).pixel(24, 8) & RGB_MASK);
    }

    void sceneryIsLeftOutWithANote()
    {
        const OpenedPack found = opened("backdrop.tmx");
        QCOMPARE(bricksOf(found.pack), "1,1 2,1 3,1 4,1");
        QVERIFY(found.warnings.empty());
        QVERIFY(textsOf(found.notes)
                    .contains("backdrop.tmx:4: the layer \"background\" was taken for scenery"));
        QCOMPARE(bricksOf(opened("backdrop.tmx", {.layers = {"background"}}).pack).count(','), 48);

        // Without names, by its shape: a wall down each side.
        const QByteArray frame = QByteArray("1,0,0,0,0,0,0,0,0,1,").repeated(12);
        const QByteArray sparse = "0,0,2,2," + QByteArray("0,").repeated(116);
        QCOMPARE(
            bricksOf(mapOf("<tileset firstgid='1' source='t.tsx'/><layer><data encoding='csv'>" +
                           sparse + "</data></layer><layer><data encoding='csv'>" + frame +
                           "</data></layer>")
                         .pack),
            "2,0 3,0");
    }

    void propertiesAreKeptOrWarnedOf()
    {
        QCOMPARE(opened("class-default.tmx").pack.bricks.at(0).hits, 3);
        QCOMPARE(opened("health.tmx").pack.bricks.at(0).properties.at("health"), "3");
        const CustomProperties own = opened("own-class-list.tmx").pack.levels[0].properties;
        QVERIFY(own == (CustomProperties{{"boss", "{\"hp\": 9}"}, {"tags", "[\"easy\"]"}}));

        const OpenedPack losses = opened("foreign-losses.tmx");
        QCOMPARE(losses.pack.levels[0].properties.at("parTime"), "90");
        QCOMPARE(losses.pack.bricks.at(0).properties.at("loot"), "\"gem\"");
        QCOMPARE(losses.pack.bricks[0].color.text(), "#0000ff");
        QCOMPARE(codesOf(losses.warnings), "bad-value@3 bad-value@3 import-layer@14 bad-value@6");
        QVERIFY(std::ranges::all_of(losses.warnings, isLoss));
    }

    void classesAndListsAreReadFromJsonToo()
    {
        m_folder.write(
            "map.tmj",
            "{\"orientation\": \"orthogonal\", \"layers\": [], \"properties\": ["
            "{\"name\": \"boss\", \"type\": \"class\", \"value\": {\"hp\": 9, \"arm\": {\"long\": true}}},"
            "{\"name\": \"tags\", \"type\": \"list\", \"value\": [{\"type\": \"string\", \"value\": \"easy\"}, {\"type\": \"int\", \"value\": 2}]}]}");
        const CustomProperties values = m_folder.open("map.tmj").value().pack.levels[0].properties;
        QCOMPARE(values.at("boss"), "{\"hp\": 9, \"arm\": {\"long\": true}}");
        QCOMPARE(values.at("tags"), "[\"easy\", 2]");
    }

    void shapesBecomeWhatTheyShow()
    {
        // A unit has 16 pixels.
        const OpenedPack shapes = opened("barrier-shapes.tmx");
        const std::vector<FieldObject>& objects = shapes.pack.levels[0].objects;
        QCOMPARE(objects.size(), 5U);
        QCOMPARE(objects[0].length, 8.0);
        QCOMPARE(objects[0].angle, 90.0);
        COMPARE_NEAR(objects[1].position() + objects[1].halfSpan(),
                     objects[2].position() - objects[2].halfSpan(), 1e-3);
        COMPARE_NEAR(objects[1].halfSpan(), Vec2(1, -2), 1e-3);
        COMPARE_NEAR(objects[2].halfSpan(), Vec2(1, 2), 1e-3);
        QCOMPARE(codesOf(shapes.warnings), "import-shape@15 import-shape@16");

        const std::vector<FieldObject> floaters = opened("floater-tile.tmx").pack.levels[0].objects;
        QVERIFY(floaters.at(0) == floaters.at(1));
        const OpenedPack hidden = opened("hidden-objects.tmx");
        QVERIFY(hidden.pack.levels[0].objects.empty());
        QCOMPARE(codesOf(hidden.warnings), "import-object@13");
    }

    void ldtkHasGridsEntitiesAndLevelsOfTheirOwn()
    {
        const QByteArray size = "\"__gridSize\": 8, \"__cWid\": 3, \"__cHei\": 2";
        m_folder.write(
            "two.ldtkl",
            "{\"identifier\": \"Two\", \"layerInstances\": [{\"__identifier\": \"E\", " + size +
                ", \"entityInstances\": ["
                "{\"__identifier\": \"Brick\", \"px\": [12, 16], \"__pivot\": [0.5, 1], \"fieldInstances\": [{\"__identifier\": \"hits\", \"__value\": 2}]},"
                "{\"__identifier\": \"Ball\", \"px\": [0, 0]}]}]}");
        m_folder.write(
            "game.ldtk",
            "{\"defs\": {\"layers\": [{\"identifier\": \"Grid\", \"intGridValues\": [{\"value\": 2, \"identifier\": \"hard\", \"color\": \"#123456\"}]}]},"
            "\"levels\": [{\"identifier\": \"One\", \"fieldInstances\": [{\"__identifier\": \"par\", \"__value\": 30}], \"layerInstances\": ["
            "{\"__identifier\": \"Grid\", " +
                size + ", \"intGridCsv\": [1, 0, 2, 0, 2, 0]}, {\"__identifier\": \"Walls\", " +
                size +
                ", \"intGridCsv\": [1, 1, 1, 1, 0, 1]}]},"
                "{\"layerInstances\": null, \"externalRelPath\": \"two.ldtkl\"}]}");
        const OpenedPack found = m_folder.open("game.ldtk").value();
        QCOMPARE(cellsOf(found.pack), "Grid 1 . hard / . hard . || . . . / . Brick hits=2 .");
        QCOMPARE(found.pack.bricks.at(1).color.text(), "#123456");
        QCOMPARE(found.pack.bricks.at(2).hits, 2);
        QCOMPARE(found.pack.levels[0].properties.at("par"), "30");
        QVERIFY(found.warnings.at(0).file.ends_with("two.ldtkl"));
        QVERIFY(textsOf(found.notes).contains("\"Walls\" was taken for scenery"));
    }
};

CAROM_TEST(MapImportTest)

} // namespace carom::test

#include "MapImportTest.moc"
