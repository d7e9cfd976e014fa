#include "tests/core/support/TiledFolder.h"
#include "tests/support/TestRegistry.h"

#include <QImage>

#include <sys/stat.h>

using namespace carom;

namespace {

const QByteArray colors =
    R"(<tileset firstgid="1" name="c" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="colors.png"/></tileset>)";

/// `content` starts on line 2.
QByteArray mapWith(const QByteArray& content, const QByteArray& size = R"(width="3" height="1")")
{
    return R"(<map orientation="orthogonal" tilewidth="2" tileheight="2" )" + size + ">\n" +
           content + "</map>";
}

QByteArray layerOf(const QByteArray& cells, const QByteArray& attributes = "")
{
    return "<layer " + attributes + "><data encoding=\"csv\">" + cells + "</data></layer>";
}

} // namespace

class TiledReaderTest : public QObject {
    Q_OBJECT

    /// Each cell's colour, or the error.
    QString colorsOf(const QByteArray& map, const QString& name = "map.tmx") const
    {
        m_folder.write(name, map);
        const auto opened = m_folder.open(name);
        if (!opened)
            return m_folder.errorOf(name);
        const CellGrid& grid = opened->pack.levels[0].layout;
        QString text;
        for (int index = 0; index < std::ssize(grid.tiles()); ++index) {
            const Tile tile = grid.tiles()[index];
            text += index == 0 ? "" : index % grid.columns() == 0 ? " / " : " ";
            text += tile == noTile ? "." : opened->pack.kind(tile).color.text().c_str();
        }
        return text;
    }

    test::TiledFolder m_folder;

private slots:
    void initTestCase()
    {
        // A red, a green and a blue tile in a white frame.
        QImage sheet(10, 4, QImage::Format_RGB32);
        sheet.fill(Qt::white);
        for (int pixel = 0; pixel < 12; ++pixel)
            sheet.setPixel(1 + pixel / 4 * 3 + pixel % 2, 1 + pixel / 2 % 2,
                           0xff0000U >> pixel / 4 * 8);
        QVERIFY(sheet.save(m_folder.pathOf("colors.png")));
    }

    void flipBitsAreIgnored()
    {
        QCOMPARE(colorsOf(mapWith(colors + layerOf("2147483649,1879048194,3"))),
                 "#ff0000 #00ff00 #0000ff");
    }

    void layersAndGroupsAreFlattened()
    {
        QCOMPARE(colorsOf(mapWith(colors + layerOf("1,1,0") + "<group offsetx='2'><group>" +
                                  layerOf("2,0,0") + "</group></group><group visible='0'>" +
                                  layerOf("3,3,3") + "</group>")),
                 "#ff0000 #00ff00 .");
        QCOMPARE(m_folder.open("map.tmx")->warnings.at(0).code, "import-layer");
    }

    void infiniteMapsAreCropped()
    {
        const auto chunks = [](const QByteArray& x) {
            return mapWith(colors +
                               "<layer><data encoding='csv'><chunk x='-1002' y='-1' width='2' "
                               "height='1'>0,1</chunk><chunk x='" +
                               x + "' y='0' width='2' height='1'>2,0</chunk></data></layer>",
                           "width='9000' height='9000' infinite='1'");
        };
        QCOMPARE(colorsOf(chunks("-1000")), "#ff0000 . / . #00ff00");
        QCOMPARE(colorsOf(chunks("2000000000")), "map.tmx:2: more than the limit of 512 columns");
    }

    void externalTilesetsAndCollections()
    {
        QVERIFY(QDir(m_folder.pathOf("")).mkpath("sets"));
        QImage half(2, 1, QImage::Format_ARGB32);
        half.setPixel(0, 0, 0xff102030);
        half.setPixel(1, 0, 0x00ffffff);
        QVERIFY(half.save(m_folder.pathOf("sets/half.png")));
        m_folder.write("sets/a.tsx", QByteArray(colors).replace("colors.png", "../colors.png"));
        m_folder.write("sets/b.tsj", R"({"type": "tileset", "tiles": [{"id": 7, "class": "Tough",
            "image": "half.png", "properties": [{"name": "hits", "type": "int", "value": 3}]}]})");
        QCOMPARE(colorsOf(R"({"orientation": "orthogonal", "width": 2, "height": 1,
            "tilesets": [{"firstgid": 1, "source": "sets/a.tsx"}, {"firstgid": 4, "source": "sets/b.tsj"}],
            "layers": [{"type": "tilelayer", "data": [3, 11]}]})",
                          "map.json"),
                 "#0000ff #102030");
        const BrickKind tough = m_folder.open("map.json")->pack.bricks.at(1);
        QCOMPARE(tough.name, "Tough");
        QCOMPARE(tough.hits, 3);
    }

    void objectsTakeFromTemplates()
    {
        m_folder.write("z.tx",
                       "<template><object type='zone' width='4' height='4'><properties>"
                       "<property name='gravity.y' value='3'/></properties></object></template>");
        m_folder.write("map.tmx",
                       mapWith("<objectgroup><object template='z.tx' x='1'/></objectgroup>"));
        const FieldObject zone = m_folder.open("map.tmx").value().pack.levels[0].objects.at(0);
        QCOMPARE(zone.x, 3.0);
        QCOMPARE(zone.radius, 2.0);
        QCOMPARE(zone.gravity.y, 3.0);
    }

    void moreTilesThanKindsStillOpen()
    {
        QImage sheet(300, 1, QImage::Format_RGB32);
        QByteArrayList cells;
        for (int tile = 0; tile < 300; ++tile) {
            sheet.setPixel(tile, 0, tile < 255 ? qRgb(tile, 0, 0) : qRgb(tile - 255, 1, 0));
            cells << QByteArray::number(tile + 1);
        }
        QVERIFY(sheet.save(m_folder.pathOf("many.png")));
        const QStringList read =
            colorsOf(
                mapWith(
                    "<tileset tilewidth='1' tileheight='1'><image source='many.png'/></tileset>" +
                        layerOf(cells.join(',')),
                    "width='300' height='1'"))
                .split(' ');
        QCOMPARE(read.size(), 300);
        QCOMPARE(read.mid(255), read.first(45));
        QCOMPARE(m_folder.open("map.tmx")->warnings.at(0).code, "import-kind");
    }

    void untidyFilesReadLikeCleanOnes()
    {
        const QByteArray map = mapWith(colors + layerOf("1,\n\n2,3,"));
        for (const QByteArray& untidy : {QByteArray("\xef\xbb\xbf\r\n<?xml version='1.0'?>" +
                                                    QByteArray(map).replace("\n", "\r\n")),
                                         map.toUpper().replace("COLORS.PNG", "colors.png"),
                                         QByteArray("<!DOCTYPE map SYSTEM 'absent.dtd'>" + map),
                                         QByteArray(map).replace("name=\"c\"", "name=\"gr\xfcn\"")})
            QCOMPARE(colorsOf(untidy, "untidy.txt"), "#ff0000 #00ff00 #0000ff");
        QCOMPARE(m_folder.open("untidy.txt")->pack.bricks[0].name, "grün 0");
    }

    void errorsNameFileLineAndCause()
    {
        const auto packed = [](const QByteArray& method, const QByteArray& bytes) {
            return mapWith(colors + "<layer><data encoding='base64' compression='" + method + "'>" +
                           bytes.toBase64() + "</data></layer>");
        };
        m_folder.write("bad.tsx", "<tileset>\n\n<tile id='x'/></tileset>");
        const QList<std::pair<QByteArray, QString>> cases{
            {mapWith(colors + layerOf("1,\n2,\nx")), "map.tmx:4: \"x\" is not a tile's number"},
            {mapWith(colors + layerOf("1,2")), "map.tmx:2: the layer ends after 2 of its 3 cells"},
            {mapWith(layerOf("1,2,3")), "map.tmx:2: tile 1 belongs to no tileset"},
            {mapWith("<layer>"), "map.tmx:2: broken XML"},
            {mapWith("", "width='513'"), "map.tmx:1: more than the limit of 512 columns"},
            {mapWith("").replace("orthogonal", "Oblique"), "map.tmx:1: the map is oblique"},
            {mapWith(QByteArray("<group>").repeated(70)), "map.tmx:2: nested deeper"},
            {mapWith("<objectgroup>" + QByteArray("<object type='zone'/>").repeated(1001) +
                     "</objectgroup>"),
             "map.tmx:2: more than the limit of 1,000 objects"},
            {packed("zlib", qCompress(QByteArray(1 << 24, 0)).mid(4)),
             "map.tmx:2: the layer holds more cells than its size of 3"},
            {packed("gzip", "nonsense"), "map.tmx:2: the layer's gzip data is damaged"},
            {packed("zstd", "nonsense"), "map.tmx:2: the layer's zstd data is damaged"},
            {packed("lzma", "nonsense"), "map.tmx:2: unknown compression \"lzma\""},
            {"\n<!DOCTYPE map [<!ENTITY a 'b'>]>" + mapWith("&a;"),
             "map.tmx:2: XML entities are not allowed"},
            {mapWith("<tileset source='bad.tsx'/>"), "bad.tsx:3: tile.id: must be a whole number"},
            {mapWith("<tileset source='map.tmx'/>"), "map.tmx:1: expected Tiled's \"tileset\""},
            {mapWith("<properties><property name='pack.format' value='carom'/>\n"
                     "<property name='gravity.y' type='float' value='-900'/></properties>"),
             "map.tmx:3: gravity.y: must be a number from -500 to 500, not -900"}};
        for (const auto& [map, error] : cases)
            QCOMPARE(colorsOf(map).left(error.size()), error);
    }

    void pipesAreNotRead()
    {
        QCOMPARE(mkfifo(qPrintable(m_folder.pathOf("pipe")), 0600), 0);
        QCOMPARE(colorsOf(mapWith("<tileset source='pipe'/>")),
                 "map.tmx:2: \"pipe\" is missing, or is not a regular file");
        m_folder.write("map.tmx", mapWith(QByteArray(colors).replace("colors.png", "pipe") +
                                          layerOf("1,2,3")));
        QCOMPARE(m_folder.open("map.tmx").value().warnings.at(0).code, "bad-media");
    }
};

CAROM_TEST(TiledReaderTest)
#include "TiledReaderTest.moc"
