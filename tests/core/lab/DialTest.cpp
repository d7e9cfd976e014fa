#include "core/lab/design/Dial.h"

#include "core/formats/carom/PackText.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

/// A player that does nothing loses every life, so a row of lives has figures with no chance in
/// them.
class DialTest : public QObject {
    Q_OBJECT

    /// Of which `Bench` plays a hundredth.
    static constexpr int games = 2000;
    static constexpr int part = games / 100 / 5;

    static Pack withLives(int lives)
    {
        Pack pack = parseCarom("{\"format\": \"carom\", \"version\": 1, \"defaults\": "
                               "{\"rules\": {\"lives\": " +
                               std::to_string(lives) + "}}, \"levels\": [{\"layout\": [\"r\"]}]}")
                        .value()
                        .pack;
        pack.bricks[pack.levels[0].layout.at({0, 0}) - 1].hits = 999;
        return pack;
    }

    struct Search {
        int played = 0;
        SearchOptions options{{.player = {"idle"}, .games = 10, .seconds = 100'000},
                              Difficulty::Normal,
                              {.jobs = 1, .progress = [this](int more) { played += more; }}};
        Bench bench{options, 0};
        /// Each life is a point.
        Aim aim{-0.2, [](const Summary& summary) { return -summary.meanLivesLost / 100; }};
    };

private slots:
    void findsTheStepThatMeetsTheAim()
    {
        Search search;
        Dial dial(
            search.bench, search.aim, [](int step) { return withLives(5 + 3 * step); }, -1, 20);
        const Dial::Found found = dial.exactStep(games);
        QCOMPARE(found.step, 5);
        QCOMPARE(found.summary.meanLivesLost, 20.0);
    }

    void givesTheEndOfARowThatFallsShort()
    {
        Search search;
        Dial dial(
            search.bench, search.aim, [](int step) { return withLives(1 + step); }, 0, 6);
        const Dial::Found found = dial.exactStep(games);
        QCOMPARE(found.step, 6);
        QVERIFY(!search.aim.isMetBy(found.summary));
    }

    void probesNothingFromNearTheAim()
    {
        Search search;
        Dial dial(
            search.bench, search.aim, [](int step) { return withLives(18 + step); }, 0, 30);
        dial.knowNear({.games = games, .meanLivesLost = 18});
        const Dial::Found found = dial.exactStep(games);
        QCOMPARE(found.step, 2);
        QCOMPARE(search.played, 5 * part);
        QCOMPARE(found.summary.games, search.played);
    }

    void soonSettlesWhereTheAimLiesBetweenTwoSteps()
    {
        Search search;
        Dial dial(
            search.bench, search.aim, [](int step) { return withLives(18 + 5 * step); }, 0, 10);
        dial.knowNear({.games = games, .meanLivesLost = 18});
        QCOMPARE(dial.exactStep(games, 4).step, 0);
        QVERIFY(search.played <= (4 + 2) * part);
    }
};

CAROM_TEST(DialTest)

} // namespace carom::test

#include "DialTest.moc"
