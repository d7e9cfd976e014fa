#include "core/game/PackRun.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

Pack threeLevelsAndASandbox()
{
    Pack pack = scene("rules.lives=3 ball.speed=8", {"r"});
    pack.levels.resize(4, pack.levels[0]);
    pack.levels[1].layout = CellGrid(1, 1);
    pack.levels[2].overrides[&setting("rules.lives")] = 0;
    return pack;
}

} // namespace

class PackRunTest : public QObject {
    Q_OBJECT

private slots:
    void passesOverSandboxesAndCarriesOver()
    {
        const Pack pack = threeLevelsAndASandbox();
        PackRun run = PackRun::start(pack, Difficulty::Normal).value();
        QCOMPARE(run.newGame(pack, 1)->lives(), 3);
        run.finishLevel({120, 2, Outcome::Won});
        run.advance();
        QCOMPARE(run.level(), 2);
        QCOMPARE(run.newGame(pack, 1)->score(), 120);

        // That level has unlimited lives.
        run.finishLevel({200, 0, Outcome::Won});
        run.advance();
        QCOMPARE(run.newGame(pack, 1)->lives(), 2);
        QCOMPARE(run.standing().outcome, Outcome::Running);
        run.finishLevel({300, 1, Outcome::Won});
        QCOMPARE(run.standing().outcome, Outcome::Won);
    }

    void endsWithTheLastLife()
    {
        PackRun run = PackRun::start(threeLevelsAndASandbox(), Difficulty::Normal).value();
        run.finishLevel({40, 0, Outcome::Lost});
        run.advance();
        QCOMPARE(run.level(), 0);
        QCOMPARE(run.standing().outcome, Outcome::Lost);
    }

    void startsWhereAndHowItIsTold()
    {
        const Pack pack = threeLevelsAndASandbox();
        const PackRun run = PackRun::start(pack, Difficulty::Hard, 1).value();
        QCOMPARE(run.firstLevel(), 2);
        QCOMPARE(run.newGame(pack, 1)->settings().ball.speed, 8 * 1.25);
        QVERIFY(!PackRun::start(scene(""), Difficulty::Normal));
    }
};

CAROM_TEST(PackRunTest)

} // namespace carom::test

#include "PackRunTest.moc"
