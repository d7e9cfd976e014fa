#include "core/formats/csv/CsvFormat.h"
#include "core/edits/PackEdits.h"
#include "core/edits/drawing/Stamp.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/grid/model/CsvTable.h"
#include "tests/support/TestRegistry.h"

using namespace carom;

namespace {

Result<LoadedPack> read(const std::string& bytes)
{
    return csvFormat().read(bytes, "sheet.csv");
}

QString keysOf(const Pack& pack)
{
    return QString::fromStdString(stampText(pack, Layer::Bricks)).simplified();
}

} // namespace

class CsvFormatTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsSpreadsheetsSave()
    {
        for (const char* text :
             {"r,,#\n,b,\n", "\xef\xbb\xbfr;;#\r\n;b;\r\n\r\n", "r\t\t#\r\tb",
              "\"r\",\"\",\"#\"\n., b ,.", "sep=;\nr;;#\n;b", "Red,,STEEL\n,blue,"})
            QCOMPARE(keysOf(read(text).value().pack), "r.# .b.");
    }

    void unknownTextsBecomeKinds()
    {
        const Pack pack = read("ice,a,\"x, \"\"y\"\"\",#00ff80,ice,gr\xfcn").value().pack;
        const auto kindAt = [&](int column) {
            return pack.kind(pack.levels[0].layout.at({column, 0}));
        };
        QCOMPARE(pack.bricks.size(), 5U);
        QCOMPARE(kindAt(4).name, "ice");
        QCOMPARE(kindAt(1).key, U'a');
        QCOMPARE(kindAt(2).name, "x, \"y\"");
        QCOMPARE(kindAt(3).color.rgb, 0x00ff80U);
        QCOMPARE(kindAt(5).name, "grün");
        QVERIFY(kindAt(0).color != kindAt(1).color);
        QCOMPARE(pack.settingsOf(pack.levels[0]).field.width, 12.0);
        QVERIFY(parseCarom(writeCarom(pack)).value().pack == pack);
    }

    void aStrayWordDoesNotPassForABrickInSilence()
    {
        const auto warnings = read("r,b,r\nTo do,b,r").value().warnings;
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings[0].english().find("\"To do\" in column 0, row 1") != std::string::npos);
    }

    void noCellRunsAsAFormula()
    {
        const Pack pack =
            parseCarom(
                R"({"format": "carom", "version": 1, "levels": [{"layout": ["=+-@\u0027", ",;\u0022é."]}]})")
                .value()
                .pack;
        const std::string bytes = csvFormat().write(pack, {"/a.csv"}).value().files.at(0).bytes;
        QCOMPARE(bytes, "\xef\xbb\xbf'=,'+,'-,'@,''\r\n\",\",\";\",\"\"\"\",é,.\r\n");
        QCOMPARE(keysOf(read(bytes).value().pack), keysOf(pack));
        QCOMPARE(csvCell(" =1+1"), "' =1+1");
    }

    void badSheetsNameTheLine()
    {
        QCOMPARE(read("a,b\n\nc,\"d\n").error().line, 3);
        QCOMPARE(read("a\n" + std::string(512, ',') + "a").error().code, "limit");
        QCOMPARE(read("a" + std::string(2000, ',')).value().pack.levels[0].layout.columns(), 512);
        QCOMPARE(read("").error().code, "no-levels");
        std::string kinds;
        for (int kind = 0; kind < 256; ++kind)
            kinds += "k" + std::to_string(kind) + ",,,,,,,,.\n";
        QCOMPARE(read(kinds).error().line, 256);
    }

    void severalLevelsAreNumbered()
    {
        Pack pack = newPack();
        pack.levels.resize(2, pack.levels[0]);
        pack.levels[1].objects.emplace_back();
        const Export done = csvFormat().write(pack, {"/x/out.csv"}).value();
        QCOMPARE(done.files.at(1).path.string(), "/x/out-02.csv");
        QCOMPARE(std::ranges::find(done.losses, "export-objects", &Problem::code)->level, 2);
    }
};

CAROM_TEST(CsvFormatTest)
#include "CsvFormatTest.moc"
