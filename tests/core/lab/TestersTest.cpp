#include "core/edits/SettingEdits.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/qt/runs/PackedInputs.h"
#include "core/formats/qt/runs/RunsFile.h"
#include "core/lab/Regression.h"
#include "core/lab/testers/Fitting.h"
#include "core/lab/testers/TesterReport.h"
#include "tests/core/support/Scenes.h"
#include "tests/core/support/Testing.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>

namespace carom::test {

class TestersTest : public QObject {
    Q_OBJECT

    const Pack m_pack = scene("ball.speed=14", {"rrrrrrrrrr"});

private slots:
    void inputsArePackedAsTheManualSays()
    {
        const std::vector<Replay::Run> inputs{{1, {}}, {3, {0.5, true}}, {4, {-16.0}}};
        // No target; 2 steps up with a launch; none further with a launch; 66 down.
        const QByteArray bytes = QByteArray::fromHex("000b038802");
        const std::string text = packInputs(inputs, 0.25).value();
        QCOMPARE(qUncompress(QByteArray(4, 0) + QByteArray::fromBase64(text.c_str())), bytes);
        QCOMPARE(unpackInputs(text, 0.25, 4)->back().input.target, -16);
        QVERIFY(!unpackInputs(text, 0.25, 3) && !unpackInputs(text, 0.25, 5) &&
                !packInputs(inputs, 1));
    }

    void aFileGivesBackItsGamesAndHoldsEachLevelOnce()
    {
        std::vector games{testerGame(m_pack, 0, {}, 1), testerGame(m_pack, 0, {}, 2),
                          testerGame(towerScene(6), 0, {}, 3)};
        games[1].fun = 4;
        const std::string text = writeRuns(games, "Ü").value();
        QCOMPARE(QByteArray(text.c_str()).count("\"layout\""), 2);
        const auto read = parseRuns("\xef\xbb\xbf" + text).value();
        QCOMPARE(read.size(), 3U);
        QVERIFY(read[1].fun == 4 && read[1].tester == "Ü" && read[2].place == 3);
        QCOMPARE(
            std::ranges::count(objectionsTo(read, {}), true, &std::optional<Objection>::has_value),
            0);
        QCOMPARE(read[0].replay().hashes.size(), size_t(games[0].play.ticks() / ticksPerSecond));
    }

    void aFileOfTheFirstVersionStillReplays()
    {
        const auto games =
            loadTesterGames(CAROM_SOURCE_DIR "/tests/portable/version1/tester.runs").value();
        QVERIFY(games.at(0).tester == "tester" && !objectionsTo(games, {}).at(0));
    }

    void aDamagedFileIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("inputs") << "\"inputs\": \"..."
                                << "\"inputs\": \"AAA"
                                << "games.0.inputs: the inputs are damaged";
        QTest::newRow("endless") << "\"ticks\": "
                                 << "\"ticks\": 99999"
                                 << "games.0: more than the limit of 12 hours";
        QTest::newRow("level") << "\"level\": 0"
                               << "\"level\": 1"
                               << "games.0.level: ";
        QTest::newRow("rating") << "\"fun\": 0"
                                << "\"fun\": 6"
                                << "games.0.fun: ";
        QTest::newRow("newer") << "\"version\": 1,"
                               << "\"version\": 2,"
                               << "needs a newer Carom";
        QTest::newRow("huge") << "^" << QString(17 << 20, ' ') << "16 MiB";
    }

    void aDamagedFileIsRefusedWithItsPlace()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, complaint);
        QString text = writeRuns(std::array{testerGame(m_pack, 0, {}, 1)}, "").value().c_str();
        const auto match = QRegularExpression(from).match(text);
        const QString said =
            parseRuns(text.replace(match.capturedStart(), match.capturedLength(), to).toStdString())
                .error()
                .english()
                .c_str();
        QVERIFY2(said.contains(complaint), qPrintable(said));
    }

    void gamesThatDoNotCountAreSetApartWithTheReason()
    {
        const Contestant perfect{"perfect"};
        Pack faster = m_pack;
        changeSetting(faster, 0, setting("ball.maxSpeed"), 99, Scope::Level);
        std::vector games{
            testerGame(m_pack, 0, perfect, 1, 1),   testerGame(m_pack, 0, perfect, 1),
            testerGame(m_pack, 0, perfect, 1),      testerGame(m_pack, 0, perfect, 2),
            testerGame(faster, 0, perfect, 3),      testerGame(towerScene(4), 0, perfect, 4),
            testerGame(m_pack, 0, perfect, 5, 0.5), testerGame(m_pack, 0, {"idle"}, 6)};
        ++games[3].play.seed;
        games[5].number = 7;
        games[1].hardness = 2;
        games[6].hardness = 5;
        games[6].tester = "other";

        // The level has been moved and renamed, and the palette has grown.
        Pack now = m_pack;
        now.levels.insert(now.levels.begin(), Level());
        now.levels[1].name = "New";
        now.bricks.push_back({.key = 'z'});
        const TesterReport report = *reportOn(now, games, Difficulty::Normal, {});
        QStringList codes;
        for (const auto& verdict : report.verdicts)
            codes << (verdict.objection ? verdict.objection->code : "-");
        QCOMPARE(codes.join(' '), "duplicate - duplicate diverges older-edition other-level - -");
        const auto& level = report.levels[1];
        const Summary summary = level.results.summary();
        QCOMPARE(std::tuple(summary.won, summary.lost, summary.timedOut, level.testers,
                            level.stoppedHere),
                 std::tuple(1, 1, 1, 2, 2));
        QVERIFY(level.hardness == 3.5 && !level.fun && level.gaveUpAfter == 0.5 &&
                level.gaveUpWith == 1);
        QCOMPARE(reportOn(now, games, Difficulty::Hard, {})->verdicts[1].objection->code,
                 "other-difficulty");
    }

    void aRegressionFindsAPlane()
    {
        const std::vector<std::vector<double>> points{{0, 0, 7}, {1, 0, 7}, {0, 1, 7}, {2, 3, 7}};
        const Regression plane(points, std::array{1.0, 3.0, 0.0, 2.0}, 1e-9);
        QVERIFY(std::abs(plane.at(std::array{5.0, 1.0, 0.0}) - 10) < 1e-5);
    }

    /// Both win every game here, so wins could not tell them apart.
    void aFitGoesByMoreThanWins()
    {
        const Pack easy = scene("rules.lives=0", {"rrrrrr"});
        for (const Skill skill :
             {Skill{0.2, 0.03, 0.1, 2.4, 0.05}, Skill{0.4, 0.07, 0.26, 1, 0.16}}) {
            std::vector<TesterGame> games;
            for (uint64_t seed = 1; seed <= 5; ++seed)
                games.push_back(testerGame(easy, 0, {"", skill}, seed));
            const Fitted fitted = fitPlayer(games, 1, {}).value();
            QVERIFY(std::abs(fitted.skill.reaction - skill.reaction) < 0.06);
            QVERIFY(std::abs(fitted.skill.handSpeed / skill.handSpeed - 1) < 0.25);
            QCOMPARE(fitted.heldOut->games, 1);
        }
        QCOMPARE(fitPlayer(std::array{testerGame(easy, 0, {}, 1, 1)}, 1, {}).error().code,
                 "too-few");
    }

    void aPackKeepsItsPlayersAndItsOwnKeyOfThatName()
    {
        const auto packWith = [](const std::string& players) {
            return parseCarom(
                       "{\"format\": \"carom\", \"version\": 1, \"levels\": [{\"layout\": []}], \"players\": " +
                       players + '}')
                .value();
        };
        for (const char* own : {"2", "{}", "{\"a\": {\"reaction\": 0.1}}"}) {
            LoadedPack loaded = packWith(own);
            QVERIFY(loaded.pack.players.empty() && loaded.warnings.size() == 1);
            loaded.pack.players = {{"a", casualSkill}};
            const Pack again = parseCarom(writeCarom(loaded.pack)).value().pack;
            QCOMPARE(again.players, loaded.pack.players);
            QCOMPARE(again.unknownKeys.at(0).json, loaded.pack.unknownKeys.at(0).json);
        }
    }
};

CAROM_TEST(TestersTest)

} // namespace carom::test

#include "TestersTest.moc"
