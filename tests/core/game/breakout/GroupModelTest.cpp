#include "core/edits/parts/Parts.h"
#include "core/players/Player.h"
#include "tests/core/support/Allocations.h"
#include "tests/core/support/Lively.h"
#include "tests/core/support/MixedLevel.h"
#include "tests/core/support/Near.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {

class GroupModelTest : public QObject {
    Q_OBJECT

    static Pack groupsAlone(int seed, const std::string& settings, double pace)
    {
        Pack pack = livelyScene(closedBox + settings, "");
        addRandomMotion(pack, seed, pace);
        pack.levels[0].objects.clear();
        pack.levels[0].triggers.clear();
        return pack;
    }

private slots:
    /// The model takes a hundred steps for each tick, and then halves the last until it touches.
    void theFirstContactIsThatOfAFineSteppedModel()
    {
        int met = 0;
        for (int seed = 1; seed <= 120; ++seed) {
            const Pack pack = groupsAlone(seed, "", seed % 3 == 0 ? 8 : 1);
            Random random(seed);
            const Vec2 from{14, 2};
            const Vec2 velocity = directionOf(pack.levels[0].groups[0].position() - from, up) *
                                  random.between(20, 39);
            const auto gapAt = [&](double time, Vec2 aside = {}) {
                double gap = HUGE_VAL;
                for (const BrickGroup& group : pack.levels[0].groups)
                    gap = std::min(gap, gapToGroup(pack, group, group.layout.tiles(),
                                                   from + velocity * time + aside, time) -
                                            0.3);
                return gap;
            };
            if (gapAt(0) <= 0)
                continue;
            const Event bounce = firstBounce(pack, from, velocity);
            double step = tickSeconds / 100;
            double time = 0;
            // No part of a group does 400 u/s here.
            while (time < bounce.time + 0.01 && gapAt(time + step) > 0)
                time += std::max(step, gapAt(time) / 400);
            for (int halving = 0; halving < 20; ++halving)
                time += gapAt(time + (step /= 2)) > 0 ? step : 0;
            const QByteArray where = "seed " + QByteArray::number(seed);
            if (bounce.group < 0) {
                QVERIFY2(time >= bounce.time, where);
                continue;
            }
            ++met;
            QVERIFY2(std::abs(bounce.time - time) < 1e-4, where);
            const Vec2 rise{gapAt(time, {1e-6, 0}) - gapAt(time, {-1e-6, 0}),
                            gapAt(time, {0, 1e-6}) - gapAt(time, {0, -1e-6})};
            QVERIFY2(distance(bounce.normal, normalize(rise)) < 0.01, where);
        }
        QVERIFY(met > 40);
    }

    /// Set CAROM_MIXED_LEVELS to search further.
    void noBallIsLeftInsideAnythingAtAnySpeed()
    {
        int slips = 0;
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("CAROM_MIXED_LEVELS"), 40);
             ++seed) {
            const std::string settings =
                std::array{"", "gravity.y=-30", "ball.speed=900 ball.maxSpeed=900",
                           "bounce.bricks.mode=random ball.maxSpeed=15"}[seed % 4];
            const Pack pack = groupsAlone(seed, settings, std::array{1, 1, 10, 150, 4}[seed % 5]);
            Breakout game = gameOf(pack, seed);
            while (hasTimeLeft(game, 5)) {
                game.step({.launch = true});
                slips += int(std::ranges::count(game.events(), EventType::Slip, &Event::type));
                const Ball& ball = ballOf(game);
                const QByteArray where =
                    QString("seed %1, tick %2").arg(seed).arg(game.tick()).toUtf8();
                QVERIFY2(deepestOverlap(game, ball.position) < 1e-6, where);
                QVERIFY2(length(ball.velocity) < game.settings().ball.maxSpeed + 1e-9, where);
                for (int group = 0;
                     group < game.groups().size() && game.outcome() == Outcome::Running; ++group) {
                    const auto tiles = game.bricks().allTiles().subspan(
                        size_t(game.bricks().rangeOf(group).first));
                    QVERIFY2(ball.slipsThrough[group] ||
                                 gapToGroup(pack, pack.levels[0].groups[group], tiles,
                                            ball.position, game.time()) > 0.3 - 1e-6,
                             where);
                }
            }
        }
        QVERIFY(slips > 0);
    }

    void noBallGetsOutOfACageAtAnySpeed_data()
    {
        QTest::addColumn<double>("ball");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("spin");
        QTest::newRow("fast ball") << 2000.0 << 3.0 << 40.0;
        QTest::newRow("fast cage") << 14.0 << 2000.0 << 0.0;
        QTest::newRow("whirling cage") << 14.0 << 3.0 << 3600.0;
        QTest::newRow("all at once") << 2000.0 << 500.0 << -2000.0;
    }
    void noBallGetsOutOfACageAtAnySpeed()
    {
        QFETCH(double, ball);
        QFETCH(double, speed);
        QFETCH(double, spin);
        Pack pack = livelyScene(
            closedBox + "ball.maxSpeed=" + numberText(ball),
            R"("groups": [{"id": "cage", "layout": ["ssssssssssssssss"], "grid": {"brickHeight": 0.05},
        "ring": 4, "x": 8, "y": 10, "path": [{"x": 20, "y": 9}, {"x": 14, "y": 16}]}])");
        BrickGroup& cage = pack.levels[0].groups[0];
        cage.speed = speed;
        cage.spin = spin;
        Breakout game = shot(pack, {8, 10}, atDegrees(up, 37, ball));
        for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) {
            game.step({});
            QVERIFY2(distance(ballOf(game).position, placeOnGroup(cage, {}, game.time())) < 4,
                     qPrintable(QString::number(tick)));
        }
    }

    void aBallNeverSlipsThroughAGroupThatHasNothingToCrushItAgainst()
    {
        int hits = 0;
        for (int seed = 1; seed <= 200; ++seed) {
            Pack pack = groupsAlone(seed, "field.width=2000 field.height=2000",
                                    std::array{1, 10, 150}[seed % 3]);
            pack.levels[0].groups.resize(1);
            BrickGroup& group = pack.levels[0].groups[0];
            moveBy(group, {1000, 1000});
            const Vec2 from = group.position() - Vec2(0, 8);
            Breakout game = shot(pack, from, {0, 30});
            for (int tick = 0; tick < ticksPerSecond &&
                               gapToGroup(pack, group, group.layout.tiles(), from, 0) > 0.3;
                 ++tick) {
                game.step({});
                hits += int(std::ranges::count(game.events(), EventType::Bounce, &Event::type));
                QVERIFY2(ballOf(game).slipsThrough.none(), qPrintable(QString::number(seed)));
            }
        }
        QVERIFY(hits > 100);
    }

    void aTickAllocatesNothing()
    {
        for (int seed = 1; seed <= 20; ++seed) {
            Pack pack = mixedLevel(seed);
            addRandomMotion(pack, seed);
            Breakout game = gameOf(pack, seed);
            const int64_t before = allocationCount();
            while (hasTimeLeft(game, 20))
                game.step({ballOf(game).position.x + 0.4, true});
            QCOMPARE(allocationCount(), before);
        }
    }
};

CAROM_TEST(GroupModelTest)

} // namespace carom::test

#include "GroupModelTest.moc"
