#include "core/formats/files/ReadFile.h"
#include "core/formats/json/JsonTree.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>

using namespace carom;

namespace {

/// A small file of ours for that reader.
std::string sampleFor(const std::string& reader)
{
    std::string own = readFile(CAROM_SOURCE_DIR "/tests/portable/version1/pack.carom").value();
    if (reader == "carom" || reader == "clipboard")
        return own;
    for (const auto& [key, name] : {std::pair{"grid", "list.json"},
                                    {"ldtk", "entities.ldtk"},
                                    {"png", "pixels.png"},
                                    {"like", "digits.lvl"}}) {
        if (reader == key)
            return readFile(std::string(CAROM_SOURCE_DIR "/tests/core/formats/cases/") + name)
                .value();
    }
    Pack pack = parseCarom(own).value().pack;
    pack.levels.resize(1);
    const std::filesystem::path target = "/nowhere/sample." + reader;
    const Export planned = findFormat(reader)->write(pack, {target}).value();
    return std::ranges::find(planned.files, target, &Export::File::path)->bytes;
}

void addReaders()
{
    QTest::addColumn<QString>("reader");
    for (const char* reader : {"carom", "clipboard", "lbreakout", "kbreakout", "tmx", "tmj", "csv",
                               "grid", "ldtk", "png", "like"})
        QTest::newRow(reader) << reader;
}

} // namespace

class HostileFilesTest : public QObject {
    Q_OBJECT

private slots:
    void stringsKeepTheirSpacesAndEscapes()
    {
        const auto tree = JsonTree::parse(
            "[\"a  b\",   \"\", \"a\\\"  \", \"\\\\\", \"\", \"\\u00fc  \xc3\xbc\", {\"  k\": \"\"}]");
        QCOMPARE(tree.value()->root().json(),
                 "[\"a  b\", \"\", \"a\\\"  \", \"\\\\\", \"\", \"ü  ü\", {\"  k\": \"\"}]");
        for (const char* broken : {"\"a", "\"a\tb\"", "[1  2]", "tr  ue"})
            QVERIFY2(!JsonTree::parse(broken), broken);
    }

    void aHugeFileWithinTheLimitsIsReadWhole()
    {
        Pack pack = newPack();
        pack.levels[0].layout = CellGrid::made(2, 500, [](Cell) { return Tile(1); });
        pack.levels.resize(50, pack.levels[0]);
        const auto loaded = parseCarom(writeCarom(pack) + std::string(size_t{17} << 20U, ' '));
        QVERIFY(loaded.value().pack == pack);
    }

    void cutShort_data() { addReaders(); }
    void cutShort()
    {
        QFETCH(QString, reader);
        const std::string whole = sampleFor(reader.toStdString());
        for (size_t size = 0; size < whole.size(); size += whole.size() / 40 + 1)
            QCOMPARE(test::faultIn(reader.toStdString(), whole.substr(0, size)).c_str(), "");
    }

    void eachNumberOutOfAllBounds_data() { addReaders(); }
    void eachNumberOutOfAllBounds()
    {
        QFETCH(QString, reader);
        const QString whole = QString::fromStdString(sampleFor(reader.toStdString()));
        auto numbers = QRegularExpression("[0-9.]*[0-9]").globalMatch(whole);
        for (int count = 0; count < 60 && numbers.hasNext(); ++count) {
            const QRegularExpressionMatch number = numbers.next();
            for (const char* wild : {"0", "-2147483648", "4294967295", "1e308", "1e-320", "nan"}) {
                const QString text =
                    QString(whole).replace(number.capturedStart(), number.capturedLength(), wild);
                const std::string fault = test::faultIn(reader.toStdString(), text.toStdString());
                QVERIFY2(fault.empty(), (fault + " in " + text.toStdString()).c_str());
            }
        }
    }
};

CAROM_TEST(HostileFilesTest)
#include "HostileFilesTest.moc"
