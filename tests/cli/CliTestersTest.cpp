#include "tests/cli/Shell.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

namespace carom::test {

class CliTestersTest : public QObject {
    Q_OBJECT

private slots:
    void aFittedPlayerIsSavedAndPlays()
    {
        const Shell shell;
        QString files;
        for (int seed = 1; seed <= 5; ++seed) {
            files += QString(" %1.replay").arg(seed);
            shell.cli(
                QString(
                    "simulate samples.carom --player novice --seconds 20 --seed %1 --record %1.replay")
                    .arg(seed));
        }
        const Finished fitted =
            shell.cli("fit --json --save samples.carom --name Ann 1.replay" + files);
        QVERIFY2(fitted.err.contains("1.replay: game 1 is set apart: it repeats"),
                 qPrintable(fitted.err));
        QCOMPARE(fitted.json()["games"], 5);
        QString skills;
        for (const QString& key : fitted.json()["skill"].toObject().keys())
            skills +=
                QString(" --skill %1=%2").arg(key).arg(fitted.json()["skill"][key].toDouble());
        QCOMPARE(skills.count("--skill"), 5);
        QCOMPARE(shell.cli("simulate samples.carom --player Ann").out,
                 shell.cli("simulate samples.carom --player casual" + skills).out);

        const QJsonDocument report =
            shell.cli("testers samples.carom --json --games 20 --player ann" + files).json();
        QCOMPARE(report["levels"][0]["games"], 5);
        QVERIFY(report["levels"][1]["winRate"].isNull() && report["rejected"] == 0);
        QCOMPARE(shell.cli("fit --name Casual" + files).status, 2);
        QVERIFY(shell.cli("testers samples.carom small.carom")
                    .err.contains("small.carom:2: format: must be \"carom-runs\""));
    }
};

CAROM_TEST(CliTestersTest)

} // namespace carom::test

#include "CliTestersTest.moc"
