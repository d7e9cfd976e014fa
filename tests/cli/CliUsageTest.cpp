#include "tests/cli/Shell.h"
#include "tests/core/support/Files.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>

namespace carom::test {

class CliUsageTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void everyCommandHasHelpAndIsInTheManual()
    {
        const QString manual = contentsOf(CAROM_SOURCE_DIR "/docs/commands.md");
        const Finished overview = m_shell.cli("--help");
        QCOMPARE(overview.status, 0);
        QStringList commands;
        for (const auto& command : QRegularExpression("\n  (\\w+)").globalMatch(overview.out)) {
            const QString name = commands.emplace_back(command.captured(1));
            const Finished help = m_shell.cli(name + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.startsWith("Usage: carom-cli " + name));
            QVERIFY2(manual.contains("carom-cli " + name), qPrintable(name));
            for (const auto& option : QRegularExpression("--\\w[\\w-]*").globalMatch(help.out))
                QVERIFY2(manual.contains(option.captured()), qPrintable(option.captured()));
        }
        QVERIFY(commands.join(' ').startsWith("info validate convert schema simulate"));
    }

    void tellsItsVersion() { QVERIFY(m_shell.cli("--version").out.startsWith("carom-cli 0.")); }

    void failsWithAStatusAndACause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, int status, const char* cause) {
            QTest::newRow(arguments) << status << cause;
        };
        row(" ", 2, "Usage:");
        row("dance", 2, "no command \"dance\"");
        row("info", 2, "a file name is missing");
        row("info small.carom small.carom", 2, "too many");
        row("info small.carom --loud", 2, "loud");
        row("info small.carom --set gravity.y", 2, "KEY=VALUE");
        row("info small.carom --set gravty.y=1", 2, "did you mean \"gravity.y\"");
        row("info small.carom --set gravity.y=1,5", 2, "gravity.y: must be a number");
        row("info small.carom --set gravity.y=+-1", 2, "gravity.y: must be a number");
        row("info small.carom --set gravity.y=nan", 2, "gravity.y: must be a number");
        row("validate small.carom --set ball.radius=11", 2, "from 0.01 to 10");
        row("simulate small.carom --set bounce.ceiling.min=70", 2, "must not exceed max");
        row("simulate small.carom --level 0", 2, "from 1 to 2");
        row("simulate small.carom --level 3", 2, "from 1 to 2");
        row("simulate small.carom --seed -1", 2, "--seed");
        row("simulate small.carom --seconds -1", 2, "--seconds");
        row("simulate small.carom --player me", 2, "idle, perfect");
        row("simulate small.carom --trace all", 2, "events, ticks");
        row("simulate small.carom --ball 1,2,3", 2, "four numbers");
        row("simulate small.carom --ball 1,2,3,inf", 2, "four numbers");
        row("simulate small.carom --ball -1,2,3,4", 2, "inside the field");
        row("convert small.carom out.txt", 2, "--to");
        row("convert small.carom out.carom --to doc", 2, "--to must be");
        row("info absent.carom", 1, "absent.carom: cannot be read");
        row("simulate absent.carom", 1, "absent.carom: cannot be read");
        row("convert absent.carom out.carom", 1, "absent.carom: cannot be read");
        row("convert small.carom gone/out.carom", 1, "gone/out.carom: cannot be written");
        row("convert small.carom . --to carom", 1, ".: cannot be written");
    }
    void failsWithAStatusAndACause()
    {
        QFETCH(QString, cause);
        const Finished finished = m_shell.cli(QTest::currentDataTag());
        QTEST(finished.status, "status");
        QCOMPARE(finished.out, "");
        QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
    }
};

CAROM_TEST(CliUsageTest)

} // namespace carom::test

#include "CliUsageTest.moc"
