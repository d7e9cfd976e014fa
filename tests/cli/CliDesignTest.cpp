#include "tests/cli/Shell.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

namespace carom::test {

class CliDesignTest : public QObject {
    Q_OBJECT

    static double rateOf(const Shell& shell, const QString& file)
    {
        return shell.cli("playtest " + file + " --seed 777000 --games 2000 --json")
            .json()["levels"][0]["winRate"]
            .toDouble();
    }

private slots:
    void aBalancedLevelHoldsOnOtherSeedsUntilItIsEdited()
    {
        const Shell shell;
        QCOMPARE(shell.cli("convert samples.carom one.carom --level 1").status, 0);
        const QJsonValue level =
            shell.cli("balance one.carom out.carom --curve 0.6 --games 500 --json")
                .json()["levels"][0];
        QVERIFY(level["reached"].toBool() && !level["changes"].toArray().empty());
        QVERIFY(std::abs(rateOf(shell, "out.carom") - 0.6) < 0.05);
        QVERIFY(!shell.cli("validate out.carom").err.contains("off-target"));
        shell.cli("convert out.carom out.carom --set rules.lives=9");
        const Finished drifted = shell.cli("validate out.carom");
        QVERIFY2((drifted.out + drifted.err).contains("off-target"),
                 qPrintable(drifted.out + drifted.err));
    }

    void aTargetOutOfReachIsSaidToBe()
    {
        const Shell shell;
        shell.cli("convert samples.carom one.carom --level 1");
        const Finished done = shell.cli(
            "balance one.carom out.carom --curve 0.05 --vary paddle.width=6:7 --games 100 --json");
        QVERIFY(done.err.contains("out of reach"));
        QCOMPARE(done.json()["levels"][0]["reached"], false);
    }

    void aLevelThatIsNearlyAlwaysWonHasHarderVariants()
    {
        const Shell shell;
        shell.write("easy.carom", R"({"format": "carom", "version": 1, "levels": [
            {"layout": ["rrrrrrrrrrrrrr", "gggggggggggggg"], "paddle": {"width": 5}}]})");
        QVERIFY(rateOf(shell, "easy.carom") > 0.95);
        QCOMPARE(shell.cli("suggest easy.carom out.carom --win-rate 0.8 --count 3").err, "");
        const QJsonArray levels = shell.cli("playtest out.carom --seed 777000 --games 2000 --json")
                                      .json()["levels"]
                                      .toArray();
        QCOMPARE(levels.size(), 3);
        for (const QJsonValue level : levels)
            QVERIFY(std::abs(level["winRate"].toDouble() - 0.8) < 0.045);
    }

    void aPackForAGameWithoutSettingsIsBalancedByEdits()
    {
        const Shell shell;
        shell.cli("convert samples.carom set --level 1 --to lbreakout");
        QCOMPARE(shell.cli("convert set theirs.carom").status, 0);
        const double rate = rateOf(shell, "theirs.carom");
        const double target = rate + (rate > 0.5 ? -0.08 : 0.08);
        const QString command =
            QString("balance theirs.carom out.carom --games 500 --curve %1").arg(target);
        QVERIFY(shell.cli(command).err.contains("--edit"));
        QVERIFY(shell.cli("validate out.carom --json").out.contains("game-limit"));
        QCOMPARE(shell.cli(command + " --edit").err, "");
        QVERIFY(!shell.cli("validate out.carom --json").out.contains("game-limit"));
        QVERIFY(std::abs(rateOf(shell, "out.carom") - target) < 0.045);
    }

    void variantsAndNewLevelsAreWrittenAsPacks()
    {
        const Shell shell;
        QCOMPARE(
            shell.cli("suggest samples.carom out.carom --make harder --count 2 --games 10").status,
            0);
        QCOMPARE(shell.cli("playtest out.carom --games 4 --json").json()["levels"].toArray().size(),
                 2);
        QCOMPARE(
            shell
                .cli(
                    "generate new.carom --like samples.carom --level 1 --levels 3 --curve 0.9:0.7 --games 10")
                .status,
            0);
        QCOMPARE(shell.cli("playtest new.carom --games 4 --json").json()["levels"].toArray().size(),
                 3);
        for (const char* wrong :
             {"balance samples.carom o.carom", "balance samples.carom o.carom --curve 90:40",
              "balance samples.carom o.carom --curve 0.9:0.4 --vary nothing",
              "suggest samples.carom o.carom",
              "generate samples.carom --like samples.carom --curve 0.9:0.4"})
            QVERIFY2(shell.cli(wrong).status == 2, wrong);
    }
};

CAROM_TEST(CliDesignTest)

} // namespace carom::test

#include "CliDesignTest.moc"
