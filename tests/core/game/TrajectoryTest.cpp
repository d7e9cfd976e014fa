#include "core/game/Trajectory.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {

class TrajectoryTest : public QObject {
    Q_OBJECT

private slots:
    void mirrorsGiveOnePath()
    {
        const auto paths = traceBall(shot(scene(""), {20.7, 10}, {10, 10}), 2, 8);
        QCOMPARE(paths.size(), 1U);
        QCOMPARE(paths[0].points.size(), 3U);
        QCOMPARE(paths[0].bounces.size(), 2U);
        COMPARE_NEAR(paths[0].points[0], {20.7, 10});
        COMPARE_NEAR(paths[0].bounces[0], {27.7, 17});
        COMPARE_NEAR(paths[0].bounces[1], {21, 23.7});
    }

    void chanceGivesASpreadThatBeginsWithThisGamesPath()
    {
        Breakout game = shot(scene("bounce.sideWalls.mode=random"), {20.7, 10}, {10, 10}, 5);
        const auto paths = traceBall(game, 2, 8);
        QCOMPARE(paths.size(), 9U);
        for (const BallPath& path : paths)
            COMPARE_NEAR(degreesFrom({-1, 0}, path.bounces[1] - path.bounces[0]), 30, 30);
        for (const Vec2 bounce : paths[0].bounces)
            COMPARE_NEAR(next(game, EventType::Bounce).position, bounce, 0);
    }

    void aPathEndsInTheVoid()
    {
        const BallPath path = traceBall(shot(scene(""), {3, 10}, {0, -10}), 5, 0).front();
        QVERIFY(path.bounces.empty());
        COMPARE_NEAR(path.points.back(), {3, -0.3});
    }

    void onlyTheFirstBallIsFollowedUntilItSticks()
    {
        Breakout game = shot(arcadeScene("", {}, {{.x = 14, .y = 12}}), {14, 8}, {0, 10});
        for (const char32_t key : {U'3', U'G'})
            grantKey(game, key);
        const BallPath path = traceBall(game, 9, 0).front();
        QCOMPARE(path.points.size(), 3U);
        COMPARE_NEAR(path.points[1], {14, 10.7});
        COMPARE_NEAR(path.points[2], {14, 2.05});
    }

    void aPathEndsThoughNothingIsHit()
    {
        const BallPath path =
            traceBall(shot(scene("rules.stallSeconds=0"), {3, 10}, {}), 5, 0).front();
        COMPARE_NEAR(path.points.back(), {3, 10});
    }

    void aCurveIsDrawnCloseToItsParabola()
    {
        const auto points =
            traceBall(shot(scene("gravity.y=-10"), {2, 5}, {8, 15}), 1, 0).front().points;
        QCOMPARE_GT(points.size(), 10U);
        for (size_t index = 1; index < points.size(); ++index) {
            const Vec2 middle = (points[index - 1] + points[index]) / 2.0;
            const double seconds = (middle.x - 2) / 8;
            COMPARE_NEAR(middle.y, 5 + 15 * seconds - 5 * seconds * seconds, 0.1);
        }
    }
};

CAROM_TEST(TrajectoryTest)

} // namespace carom::test

#include "TrajectoryTest.moc"
