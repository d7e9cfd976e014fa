#include "core/formats/lbreakout/LBreakoutFormat.h"
#include "core/edits/PackEdits.h"
#include "core/formats/lbreakout/LBreakoutPack.h"
#include "tests/core/support/Exchange.h"
#include "tests/support/TestRegistry.h"

using namespace carom;
using namespace carom::test;

namespace {

/// 41 lines.
QByteArray level(const QByteArray& name = "One")
{
    const QByteArray rest = QByteArray("..............\n").repeated(17);
    return "Level:\nAnn\n" + name + "\nBricks:\ndE#@*!xyzvF...\n" + rest +
           "Bonus:\nm............5\n" + rest;
}

LoadedPack read(const QByteArray& bytes)
{
    return readLBreakout(bytes.toStdString(), "Set").value();
}

Export exported(const Pack& pack, const char* file = "/Set")
{
    return writeLBreakout(pack, {file}).value();
}

QStringList linesOf(const Export& done)
{
    return QString::fromStdString(done.files[0].bytes).split('\n');
}

} // namespace

class LBreakoutFormatTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanSetComesBackByteForByte()
    {
        const QByteArray file = "Version: 2.05\n" + level("Bricks:") + level("") + level("Level:");
        const LoadedPack loaded = read(file);
        QCOMPARE(codesOf(loaded.warnings), "");
        QCOMPARE(loaded.pack.levels[0].author, "Ann");
        QCOMPARE(rowOf(loaded.pack, 2, 0), "dE#@*!xyzvF");
        QVERIFY(gameLimits(loaded.pack, loaded.pack.levels[0]).empty());
        const Export done = exported(throughCarom(loaded.pack));
        QCOMPARE(codesOf(done.losses), "");
        QCOMPARE(QByteArray::fromStdString(done.files[0].bytes), file);
    }

    void untidyFilesReadLikeACleanOne()
    {
        const QByteArray clean = level("Café") + level("Two");
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(clean).replace(from, to);
        };
        for (const QByteArray& file : QByteArrayList{
                 "\xef\xbb\xbf" + clean, with("\n", "\r\n"), with("\n", "\r"), with("\n", "\n\n"),
                 with("\n", " \n"), with("Level:", "\n\n LEVEL:"), with("Bonus:", "bonus: text"),
                 with("é", "\xe9"), with(".", " "), "Version:\n" + clean, clean.chopped(1)}) {
            QVERIFY(isLBreakoutSet(QByteArray(file).replace('\r', '\n').toStdString()));
            QCOMPARE(codesOf(read(file).warnings), "");
            QVERIFY(read(file).pack == read(clean).pack);
        }
    }

    void aDamagedLevelIsReportedAndTheRestRead_data()
    {
        QTest::addColumn<QByteArray>("middle");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("row");
        const auto with = [](const char* from, const char* to) {
            return level().replace(from, to);
        };
        const QString whole = "dE#@*!xyzvF";
        QTest::newRow("short row") << with("*!xyzvF...", "") << 46 << "dE#@";
        QTest::newRow("unknown brick") << with("dE#", "dé#") << 46 << "d.#@*!xyzvF";
        QTest::newRow("15th brick") << with("F...", "F...d") << 46 << whole;
        QTest::newRow("no Level:") << with("Level:\n", "") << 44 << whole;
        QTest::newRow("no name") << with("One\n", "") << 43 << whole;
        QTest::newRow("no Bricks:") << with("Bricks:\n", "") << 45 << whole;
        QTest::newRow("misspelt") << with("Bricks:", "Briks:") << 45 << whole;
        QTest::newRow("no Bonus:") << with("Bonus:\n", "") << 64 << whole;
        QTest::newRow("19 rows") << with("Bonus:", "dddddddddddddd\nBonus:") << 64 << whole;
        QTest::newRow("cut short") << level().left(23 + 15) << 47 << whole;
        QTest::newRow("junk") << level() + "junk\n" << 83 << whole;
    }

    void aDamagedLevelIsReportedAndTheRestRead()
    {
        QFETCH(QByteArray, middle);
        const LoadedPack loaded = read(level() + middle + level());
        QCOMPARE(loaded.pack.levels.size(), 3);
        QVERIFY(loaded.pack.levels[2] == loaded.pack.levels[0]);
        QTEST(loaded.warnings.at(0).line, "line");
        QCOMPARE(loaded.warnings.at(0).level, 2);
        QTEST(rowOf(loaded.pack, 1, 0), "row");
    }

    void refusesTooManyLevelsAndNone()
    {
        QCOMPARE(read(level().repeated(2000)).pack.levels.size(), 2000);
        QCOMPARE(readLBreakout(level().repeated(2001).toStdString(), "").error().code, "limit");
        QCOMPARE(readLBreakout("Version: 1.00\n", "").error().code, "no-levels");
    }

    void namesNeverBreakTheFile()
    {
        Pack pack = lbreakoutPack();
        pack.levels[0].author = "two\nlines";
        pack.levels[0].name = "x" + QString("é").repeated(600).toStdString();
        const Export done = exported(pack, "/!A name of over 19 bytes");
        QCOMPARE(codesOf(done.losses), "export-name export-name export-name export-name");
        const QStringList lines = linesOf(done);
        QCOMPARE(lines.size(), 1 + 41 + 1);
        QCOMPARE(lines[2], "two lines");
        QCOMPARE(lines[3], 'x' + QString("é").repeated(14));
    }

    void onlyStoneBecomesTheGamesStone()
    {
        Pack pack = newPack();
        pack.bricks = {
            {.key = U'1', .name = "Mint", .color = {0x45d99a}},
            {.key = U'2', .name = "Moss", .color = {0x45d99a}, .pattern = Pattern::Scales},
            {.key = U'3', .name = "Slate", .color = {0x90b0c0}, .pattern = Pattern::Stone}};
        pack.levels[0].layout = {14, 1, {1, 2, 3}};
        const QStringList lines = linesOf(exported(pack));
        QCOMPARE(lines[5], "ffa..........."); // The game draws f green, and a as grey stone.
    }

    void ourOwnKindsAndRandomDropsFindTheirNearest()
    {
        Pack pack = newPack();
        pack.levels[0].layout = {14, 1, {1, 5, 6, 7, 8, 9}};
        pack.levels[0].randomDrops[tileWithKey(pack.powerUps, U'W')] = 9;
        const Export done = exported(pack);
        QVERIFY(codesOf(done.losses).contains("export-random-drops"));
        const QStringList lines = linesOf(done);
        QCOMPARE(lines[5].mid(1), "gbcE*........");
        QCOMPARE(lines[24], "++++.+........");

        pack.setPackValue(setting("mode"), double(GameMode::Helix));
        QCOMPARE(writeLBreakout(pack, {"/Set"}).error().code, "no-levels");
    }

    void theChecksHoldAPackToItsTarget()
    {
        Pack pack = read(level()).pack;
        pack.bricks[0].hits = 9;
        Level& edited = pack.levels[0];
        edited.overrides[&setting("gravity.y")] = -2;
        edited.layout =
            CellGrid::made(15, 1, [](Cell cell) { return Tile(cell.column == 3 ? 1 : 2); });
        edited.drops = {};
        const std::vector<Finding> findings = gameLimits(pack, edited);
        QCOMPARE(findings.size(), 3);
        QCOMPARE(findings[0].problem.severity, Severity::Error);
        QVERIFY(findings[0].problem.english().find("14 × 18") != std::string::npos);
        QVERIFY((findings[1].cells == std::vector{Cell{3, 0}}));
        QVERIFY(findings[2].problem.english().ends_with("gravity.y"));
        pack.target.clear();
        QVERIFY(gameLimits(pack, edited).empty());
    }
};

CAROM_TEST(LBreakoutFormatTest)
#include "LBreakoutFormatTest.moc"
