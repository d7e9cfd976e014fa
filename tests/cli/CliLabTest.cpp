#include "tests/cli/Shell.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

namespace carom::test {
namespace {

constexpr auto twoLevels =
    R"({"format": "carom", "version": 1, "title": "<b>x</b> & %1", "levels": [
    {"name": "=1+1 <i>", "layout": ["rrrrrrrrrrrrrr"]},
    {"name": "Fast", "layout": ["rrrrrrrrrrrrrr"], "ball": {"speed": 40}, "paddle": {"width": 1}}]})";

} // namespace

class CliLabTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void initTestCase() { m_shell.write("two.carom", twoLevels); }

    void aPlaytestIsTheGamesThatSimulatePlays()
    {
        const QString command =
            "playtest two.carom --games 6 --seed 40 --player novice --json --jobs ";
        const Finished alone = m_shell.cli(command + "1");
        QCOMPARE(m_shell.cli(command + "4").out, alone.out);
        QCOMPARE(alone.err, "");
        int won = 0;
        for (int seed = 40; seed < 46; ++seed)
            won += m_shell.cli("simulate two.carom --player novice --seed " + QString::number(seed))
                               .jsonLines()
                               .at(0)["outcome"] == "won"
                       ? 1
                       : 0;
        const QJsonObject level = alone.json()["levels"][0].toObject();
        QCOMPARE(level["won"].toInt(), won);
        for (const char* key : {"name", "games", "lost", "timedOut", "winRate", "winRateLow",
                                "winRateHigh", "medianSeconds"})
            QVERIFY2(level.contains(key), key);
    }

    void aHardLevelFailsTheBuild()
    {
        const Finished failed = m_shell.cli("playtest two.carom --games 40 --min-win-rate 0.5");
        QCOMPARE(failed.status, 1);
        QVERIFY(failed.err.contains("level 2") && !failed.err.contains("level 1"));
        QCOMPARE(m_shell.cli("playtest two.carom --games 40 --min-win-rate 0.5 --level 1").status,
                 0);
    }

    void namesStayTextInCsvAndInTheReport()
    {
        const Finished run = m_shell.cli("playtest two.carom --games 10 --csv --report page.html");
        QVERIFY(run.out.contains("\n1,'=1+1 <i>,10,"));
        const QString page = m_shell.read("page.html");
        QVERIFY(page.contains("&lt;b&gt;x&lt;/b&gt; &amp; %1") && !page.contains("<i>"));
        QCOMPARE(page.count("src="), 1 + 2 * 6);
        QCOMPARE(page.count("src=\"data:image/png;base64,iVBOR"), page.count("src="));
        QVERIFY(page.contains("not been checked against people"));
    }

    void sweepAndTune()
    {
        const QJsonArray points =
            m_shell.cli("sweep two.carom --level 1 --vary ball.speed=40:10:3 --games 60 --json")
                .json()["points"]
                .toArray();
        QCOMPARE(points.size(), 3);
        QCOMPARE(points[1]["values"]["ball.speed"].toDouble(), 25.0);
        QVERIFY(points[0]["winRate"].toDouble() < points[2]["winRate"].toDouble());
        const QJsonDocument tuned =
            m_shell
                .cli(
                    "tune two.carom --level 1 --vary ball.speed=10:40 --win-rate 0.6 --games 300 --json")
                .json();
        QVERIFY(tuned["reached"].toBool());
        QVERIFY(tuned["values"]["ball.speed"].toDouble() > 10);
        for (const char* wrong :
             {"sweep two.carom", "sweep two.carom --vary helix.gravity=1:2:2",
              "tune two.carom --vary ball.speed=1:2", "playtest two.carom --games 0",
              "playtest two.carom --skill reaction=-1",
              "playtest two.carom --player idle --skill reaction=0"})
            QVERIFY2(m_shell.cli(wrong).status == 2, wrong);
    }

    void aReplayEndsAsItsGameDid()
    {
        const Finished recorded = m_shell.cli(
            "simulate samples.carom --level 2 --player casual --difficulty hard --ball 9,5,3,9 --seconds 20.3 --record a.replay");
        const Finished again = m_shell.cli("replay a.replay");
        QCOMPARE(again.status, 0);
        QCOMPARE(again.out, recorded.out);
        const Finished bent = m_shell.cli("replay a.replay --set gravity.x=1");
        QCOMPARE(bent.status, 1);
        QVERIFY(bent.err.contains("a.replay: the game diverges from the recorded one by t = 1\n"));
    }

    void itSaysWhatLivesAndTimeAreLostTo()
    {
        const QJsonObject level =
            m_shell.cli("playtest two.carom --games 20 --json").json()["levels"][1].toObject();
        QCOMPARE(level["lostTo"].toObject(),
                 QJsonObject({{"void", level["livesLost"]}, {"deadly", 0}, {"drop", 0}}));

        const QString slow = "playtest two.carom --level 1 --games 20 --player expert --seconds 20";
        QVERIFY(m_shell.cli(slow).out.contains("too long, not too hard"));
        QCOMPARE(m_shell.cli(slow + " --json").json()["levels"][0]["insights"][0]["code"],
                 "too-long");
        const QStringList csv = m_shell.cli(slow + " --csv").out.trimmed().split('\n');
        QCOMPARE(csv.size(), 2);
        QVERIFY(csv[0].endsWith(",spike,lostTo.void,lostTo.deadly,lostTo.drop"));
    }

    void aRunPlaysThePackAsOneGame()
    {
        const QString command = "playtest two.carom --games 60 --json --run --jobs ";
        const Finished alone = m_shell.cli(command + "1");
        QCOMPARE(m_shell.cli(command + "3").out, alone.out);
        const QJsonValue run = alone.json()["run"];
        QCOMPARE(run["games"], 60);
        QCOMPARE(run["levels"][0]["reachRate"], 1);
        QCOMPARE(
            run["levels"][0]["passRate"],
            m_shell.cli("playtest two.carom --games 60 --json").json()["levels"][0]["winRate"]);
        QCOMPARE(run["levels"][1]["reachRate"], run["levels"][0]["passRate"]);
        QCOMPARE(run["levels"][1]["name"], "Fast");
        QCOMPARE(run["finishRate"], run["levels"][1]["passRate"]);
        QCOMPARE(m_shell.cli("playtest two.carom --games 20 --run --min-win-rate 0.5").status, 1);
        QCOMPARE(m_shell.cli("playtest two.carom --games 5 --run --report=runs.html").status, 0);
    }

    void aKindsValueIsSwept()
    {
        const QJsonValue points =
            m_shell
                .cli("sweep two.carom --games 20 --player expert --json --vary bricks.r.hits=1:2:2")
                .json()["points"];
        QCOMPARE(points[1]["values"]["bricks.r.hits"], 2);
        QCOMPARE_GT(points[1]["medianSeconds"].toDouble(), points[0]["medianSeconds"].toDouble());
        const Finished wrong = m_shell.cli("sweep two.carom --vary objects.0.radius=1:2:2");
        QCOMPARE(wrong.status, 2);
        QVERIFY(wrong.err.contains("objects.0.radius"));
    }
};

CAROM_TEST(CliLabTest)

} // namespace carom::test

#include "CliLabTest.moc"
