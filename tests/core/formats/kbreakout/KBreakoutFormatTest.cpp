#include "core/formats/qt/kbreakout/KBreakoutFormat.h"
#include "core/formats/kbreakout/KBreakoutPack.h"
#include "tests/core/support/Exchange.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using namespace carom::test;

namespace {

Result<LoadedPack> read(const QByteArray& bytes)
{
    return kbreakoutFormat().read(bytes.toStdString(), "set.levelset");
}

/// The levels start on line 3.
QByteArray setOf(const QByteArray& levels)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<KBreakOutLevelSet>\n" + levels +
           "</KBreakOutLevelSet>\n";
}

Export exported(const Pack& pack)
{
    return kbreakoutFormat().write(pack, {"/set.levelset"}).value();
}

constexpr const char* plain = "<Level Name=\"Café\"><Line Number=\"2\">-12m</Line><Line>u3</Line>"
                              "<Gift Type=\"GiftAddLife\">2</Gift></Level>\n";

} // namespace

class KBreakoutFormatTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingReadsTheSame()
    {
        const Pack clean = read(setOf(plain)).value().pack;
        QCOMPARE(rowOf(clean, 0, 1) + '/' + rowOf(clean, 0, 2), ".12m/u3");
        QCOMPARE(clean.levels[0].randomDrops.at(tileWithKey(clean.powerUps, U'+')), 2);
        const auto with = [](const char* from, const char* to) {
            return setOf(plain).replace(from, to);
        };
        for (const QByteArray& file : QByteArrayList{
                 "\xef\xbb\xbf\r\n" + with("\n", "\r\n"), with("é", "\xe9"), with("Line", "LINE"),
                 with("GiftAddLife", "giftaddlife"), with("KBreakOutLevelSet", "Set"),
                 with("<Level ", "<!-- <Level> --><Level "),
                 with("<Line>u3</Line>", "<Line Bricks=\"u3\"/>"),
                 with("<Line>u3", "<Line><Number>3</Number><Bricks>u3</Bricks>"),
                 with(" Type=\"GiftAddLife\">2", " Count=\"2\">GiftAddLife"),
                 with(" Type=\"GiftAddLife\">2", "><Type>GiftAddLife</Type><Count>2</Count>")}) {
            QCOMPARE(codesOf(read(file).value().warnings), "");
            QVERIFY2(read(file)->pack == clean, file);
        }

        const QByteArray ini = "[level10]\nline1=6\n[level2]\nline1=\nline2=-12m\nline3=u3\n"
                               "GiftAddLife=2\n";
        QVERIFY(kbreakoutFormat().recognises(ini.toStdString()));
        Pack old = read(ini).value().pack;
        QCOMPARE(rowOf(old, 1, 0), "6");
        old.levels[0].name = "Café";
        QVERIFY(old.levels[0] == clean.levels[0]);
    }

    void aLetterMayLieAcrossTwoOfTheReadersBlocks()
    {
        // Qt reads 8,192 bytes at a time.
        for (int padding = 8150; padding < 8200; ++padding) {
            const auto loaded = read(
                setOf("<Level" + QByteArray(padding, ' ') + "Name=\"é€𝄞\"><Line>1</Line></Level>"));
            QCOMPARE(codesOf(loaded.value().warnings), "");
            QCOMPARE(loaded->pack.levels[0].name, "é€𝄞");
        }
    }

    void placedAndUnknownGiftsSurvive()
    {
        const LoadedPack loaded = read(setOf("<Level Name=\"&lt;&amp;&quot;\"><Line>1111</Line>\n"
                                             "<Gift Type=\"GiftAddBall\" Position=\"2,1\"/>\n"
                                             "<Gift Type=\"GiftAddLife\">2,1</Gift>\n"
                                             "<Gift Type=\"GiftAddLife\">9,9</Gift>\n"
                                             "<Gift Type=\"GiftCake\"/></Level>\n"))
                                      .value();
        QCOMPARE(codesOf(loaded.warnings), "damaged-level@6 not-simulated");
        QVERIFY(loaded.warnings[1].english().ends_with("GiftCake"));
        const Export done = exported(throughCarom(loaded.pack));
        QCOMPARE(codesOf(done.losses), "");
        QCOMPARE(QByteArray::fromStdString(done.files[0].bytes),
                 setOf("  <Level Name=\"&lt;&amp;&quot;\">\n"
                       "    <Line Number=\"1\">1111----------------</Line>\n"
                       "    <Gift Type=\"GiftAddLife\" Position=\"2,1\"/>\n"
                       "    <Gift Type=\"GiftAddBall\">1</Gift>\n"
                       "    <Gift Type=\"GiftCake\">1</Gift>\n"
                       "  </Level>\n"));
    }

    void aDamagedLevelIsReportedAndTheRestRead()
    {
        for (const char* middle :
             {"<Level><Line>1</Line><Line>2</Lime></Level>", "<Level><Line>1</Line>",
              "<Level><Line>1</Line><Row>2</Row></Level>", "<Level><Line>?</Line></Level>",
              "<Level><Line>1</Line><Line Number=\"25\">2</Line></Level>",
              "<Level><Line>1-------------------2</Line></Level>",
              "<Level><Line>2</Line><Line Number=\"1\">1</Line></Level>",
              "<Level><Line>1</Line><Line>&nobody;</Line></Level>",
              "<Level><Line>1</Line></Level><Levle><Line>2</Line></Levle>",
              "<Level><Line>1</Line></Level></Level><Line>2</Line>"}) {
            const LoadedPack loaded = read(setOf(plain + QByteArray(middle) + plain)).value();
            QCOMPARE(loaded.pack.levels.size(), 3);
            QCOMPARE(rowOf(loaded.pack, 1, 0), "1");
            QVERIFY(loaded.pack.levels[2] == loaded.pack.levels[0]);
            QVERIFY2(loaded.warnings.size() == 1 && loaded.warnings[0].line == 4, middle);
        }
        QCOMPARE(codesOf(read(setOf(plain).chopped(21)).value().warnings), "damaged-level@4");
    }

    void limitsHoldAndEntitiesAreRefused()
    {
        QCOMPARE(read(setOf(QByteArray("<Level/>").repeated(2001))).error().code, "limit");
        const QByteArray deep = QByteArray("<a>").repeated(64);
        QCOMPARE(read(setOf("<Level>" + deep)).error().code, "limit");
        QCOMPARE(read(setOf(deep)).error().code, "limit");
        QByteArray gifts;
        for (int type = 0; type < 256; ++type)
            gifts += "<Gift Type=\"G" + QByteArray::number(type) + "\"/>";
        QCOMPARE(read(setOf("<Level>" + gifts)).error().code, "limit");
        QCOMPARE(read(setOf("")).error().code, "no-levels");
        QCOMPARE(read("<!DOCTYPE s [<!ENTITY a \"111\">]><s><Level><Line>&a;</Line></Level></s>")
                     .error()
                     .code,
                 "xml-entity");
    }

    void neverWritesWhatWouldEndOrHangTheGame()
    {
        Pack pack = kbreakoutPack();
        QCOMPARE(kbreakoutFormat().write(pack, {"/a"}).error().code, "no-levels");
        pack.levels.push_back({.layout = {20, 1, {tileWithKey(pack.bricks, U'u')}}});
        pack.levels.push_back({.name = "a\x0e",
                               .layout = {20, 1, {1, 1, 1}},
                               .drops = {20, 1, {1, 0, 0, 1}},
                               .randomDrops = {{2, 1}, {3, 5}}});
        const Export done = exported(pack);
        QCOMPARE(codesOf(done.losses), "export-level export-level export-drops export-name");
        const LoadedPack back = read(QByteArray::fromStdString(done.files[0].bytes)).value();
        QCOMPARE(codesOf(back.warnings), "");
        QCOMPARE(back.pack.levels.size(), 1);
        QCOMPARE(back.pack.levels[0].dropCount(), 3);
        QCOMPARE(gameLimits(pack, pack.levels[1]).at(0).problem.severity, Severity::Error);
    }
};

CAROM_TEST(KBreakoutFormatTest)
#include "KBreakoutFormatTest.moc"
