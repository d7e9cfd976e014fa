#include "core/players/Player.h"
#include "tests/core/support/MixedLevel.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class TrapTest : public QObject {
    Q_OBJECT

private slots:
    void aPinnedBallSlipsThroughTheFloater()
    {
        // The floater shuts the ball into the corner, and would hold it there.
        const FieldObject patrol{
            .x = 26.45, .y = 23, .hits = 0, .path = pathThrough({{27, 23}, {1, 23}})};
        Breakout game = shot(arcadeScene("", {"r"}, {patrol}), {27.68, 23.68}, {8, 11});
        const double time = next(game, EventType::Slip).time;
        QVERIFY(time > 0.25 && time < 0.35);
        collect(game, EventType::Bounce, ticksPerSecond / 2);
        QVERIFY(!ballOf(game).slipping);
        QCOMPARE_GT(distance(ballOf(game).position, {28, 24}), 4);
    }

    void hitsThatHealAwayAreNoProgress()
    {
        // A round trip takes 3.6 s, and a hit heals in 2.
        Breakout game = shot(arcadeScene("", {"h"}), {13, 21.5}, {14, 0});
        QCOMPARE_LT(next(game, EventType::Nudge).time, 15 + 3.7);

        Pack drum = arcadeScene("rules.stallSeconds=1", {"h.h"});
        drum.bricks[tileWithKey(drum.bricks, U'h') - 1].hits = 1000;
        Breakout drumming = shot(drum, {3, 21.5}, {14, 0});
        QVERIFY(collect(drumming, EventType::Nudge, 30 * ticksPerSecond).empty());
    }

    void aRallyThatRepeatsItselfIsTurnedAtThePaddle()
    {
        Breakout game = shot(scene("bounce.paddle.mode=mirror", {"r"}), {14, 3}, {0, -14});
        const Event nudge = next(game, EventType::Nudge);
        QVERIFY(nudge.time > 15 && nudge.time < 15 + 3.2);
        COMPARE_NEAR(nudge.position, Vec2(14, 2.05));
        COMPARE_NEAR(length(nudge.velocity), 14);
        QVERIFY(std::abs(degreesFrom(up, nudge.velocity)) >= 15 && nudge.velocity.y > 0);
    }

    void aBallThatNoNudgeFreesComesBack()
    {
        Breakout game = shot(scene("", {"###r", "#.#.", "###."}), {3, 20.5}, {14, 0});
        QCOMPARE(collect(game, EventType::Nudge, 74 * ticksPerSecond).size(), 4U);
        COMPARE_NEAR(next(game, EventType::Rescue).time, 75);
        QVERIFY(ballOf(game).held);
        QCOMPARE(game.lives(), 3);
    }

    void aLitFuseStillWins_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<bool>("won");
        QTest::addColumn<double>("end");
        // The ball hits the bomb after 0.2 s, and is lost 21.1 / 14 s later.
        QTest::newRow("one blast") << ".xr" << true << 3.2;
        QTest::newRow("a chain") << ".xxr" << true << 6.2;
        QTest::newRow("a brick too far") << ".xrr" << false << 0.2 + 21.1 / 14;
        QTest::newRow("one that grows") << ".xg" << false << 3.2;
    }
    void aLitFuseStillWins()
    {
        QFETCH(QString, row);
        QFETCH(bool, won);
        QFETCH(double, end);
        Pack pack = arcadeScene("rules.lives=1", {row.toStdString()});
        pack.bricks[tileWithKey(pack.bricks, U'x') - 1].blastDelay = 3;
        Breakout game = shot(pack, {3, 18}, {0, 14});
        QCOMPARE(collect(game, EventType::LifeLost, 1000).size(), won ? 0U : 1U);
        QCOMPARE(game.outcome(), won ? Outcome::Won : Outcome::Lost);
        COMPARE_NEAR(game.time(), end, 1e-6);
    }

    void causesComeBeforeEffects()
    {
        Pack pack = arcadeScene(closedBox + "ball.speed=40", Layout(8, "grgrgrgrgrgrgr"));
        pack.bricks[tileWithKey(pack.bricks, U'g') - 1].grows = U"rg";
        Breakout game = shot(pack, {14, 5}, {9, 38});
        give(game, U"3333");
        std::vector<bool> there(pack.levels[0].layout.tiles().size(), true);
        for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
            game.step({});
            QVERIFY(std::ranges::is_sorted(game.events(), {}, &Event::time));
            for (const Event& event : game.events()) {
                if (event.tile == noTile)
                    continue;
                const int cell = pack.levels[0].layout.indexOf(event.cell);
                QCOMPARE(bool(there[cell]), event.type != EventType::Grow);
                there[cell] = event.type != EventType::Break;
            }
        }
    }

    /// Set CAROM_MIXED_LEVELS to search further.
    void noBallIsHeldForLongAndNoGameIsDear()
    {
        std::vector<double> costs;
        for (int seed = 1;
             seed <= std::max(qEnvironmentVariableIntValue("CAROM_MIXED_LEVELS"), 200); ++seed) {
            Breakout game = gameOf(mixedLevel(seed), seed);
            const auto player = makePlayer("expert", GameMode::Breakout, seed);
            // When each ball last met the paddle or broke something.
            std::array<double, Breakout::maxBalls> freeAt{};
            double events = 0;
            int rattles = 0;
            while (hasTimeLeft(game, 240)) {
                const int64_t score = game.score();
                player->playOn(game, game.tick() + ticksPerSecond);
                events += double(game.events().size());
                const auto bounces =
                    std::ranges::count(game.events(), EventType::Bounce, &Event::type);
                rattles = bounces > 8 * std::ssize(game.balls()) ? rattles + 1 : 0;
                QVERIFY2(rattles < ticksPerSecond,
                         qPrintable(QString("seed %1 rattles").arg(seed)));
                for (const Event& event : game.events()) {
                    const bool low =
                        event.surface == Surface::Paddle || event.surface == Surface::Floor;
                    if (event.type == EventType::Launch ||
                        (event.type == EventType::Bounce && (low || game.score() > score)))
                        freeAt[event.ball] = event.time;
                }
                for (const Ball& ball : game.balls())
                    QVERIFY2(ball.held || game.time() - freeAt[ball.id] < 120,
                             qPrintable(QString("seed %1 is stuck").arg(seed)));
            }
            costs.push_back(double(game.tick()) + 10 * events);
        }
        std::ranges::sort(costs);
        QCOMPARE_LT(costs.back(), 100 * costs[costs.size() / 2]);
    }
};

CAROM_TEST(TrapTest)

} // namespace carom::test

#include "TrapTest.moc"
