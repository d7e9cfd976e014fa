#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {
namespace {

/// It rises 3 in 4, so its normal is (-0.6, 0.8). The paddle starts at (14, 11.5).
Pack ramp(const std::string& settings = "")
{
    Pack pack = scene(settings);
    pack.paddlePath = pathThrough({{0, 1}, {28, 22}});
    return pack;
}

} // namespace

class PaddleTrackTest : public QObject {
    Q_OBJECT

private slots:
    void theTrackIsSmoothAndNeverOvershoots()
    {
        const std::vector<Vec2> points{{2, 1}, {3, 6}, {10, 6.2}, {12, 2}, {20, 2}, {26, 5}};
        const PaddleTrack track(pathThrough(points), 9);
        for (size_t index = 1; index < points.size(); ++index) {
            const Vec2 from = points[index - 1];
            const Vec2 to = points[index];
            COMPARE_NEAR(track.heightAt(to.x), to.y);
            COMPARE_NEAR(track.normalAt(to.x - 1e-9), track.normalAt(to.x + 1e-9), 1e-6);
            for (int step = 1; step < 100; ++step) {
                const double x = from.x + (to.x - from.x) * step / 100;
                COMPARE_NEAR(track.heightAt(x), (from.y + to.y) / 2, std::abs(to.y - from.y) / 2);
                const Vec2 along{2e-6, track.heightAt(x + 1e-6) - track.heightAt(x - 1e-6)};
                COMPARE_NEAR(degreesFrom(track.normalAt(x), along), 90, 1e-4);
            }
        }
        COMPARE_NEAR(track.heightAt(-50), 1);
        COMPARE_NEAR(track.heightAt(50), 5);
        COMPARE_NEAR(PaddleTrack({}, 9).heightAt(3), 9);
        COMPARE_NEAR(PaddleTrack(pathThrough({{5, 4}}), 9).heightAt(3), 4);
    }

    /// Tilted, it reaches 2 × 0.8 + 0.25 × 0.6 to either side.
    void thePaddleRidesItUpToTheWalls()
    {
        Breakout game = gameOf(ramp());
        for (const auto& [target, x] : {std::pair{8.0, 8.0}, {-9, 1.75}, {99, 26.25}}) {
            game.step({target});
            COMPARE_NEAR(game.paddle().centre, {x, 1 + 0.75 * x}, 1e-8);
            COMPARE_NEAR(ballOf(game).position, game.paddle().centre + Vec2(-0.6, 0.8) * 0.55);
        }
    }

    void bouncesUseTheTiltedNormal()
    {
        const Event mirrored = firstBounce(ramp("bounce.paddle.mode=mirror"), {14, 20}, {0, -14});
        COMPARE_NEAR(mirrored.position, {14, 11.5 + 0.55 / 0.8});
        COMPARE_NEAR(mirrored.normal, {-0.6, 0.8});
        COMPARE_NEAR(mirrored.velocity, Vec2(-0.96, 0.28) * 14.0);

        // One unit along the paddle is halfway to its end.
        const Event aimed = firstBounce(ramp(), {14 + 0.8 - 0.6 * 0.55, 20}, {0, -14});
        COMPARE_NEAR(degreesFrom({-0.6, 0.8}, aimed.velocity), 32.5);
    }

    void aJumpAlongTheTrackHitsOnceAndSwallowsNothing()
    {
        Breakout game = shot(ramp(), {8, 7}, {0, -5});
        QCOMPARE(collect(game, EventType::Bounce, 1, {.target = 6}).size(), 1U);
        QCOMPARE_LE(deepestOverlap(game, ballOf(game).position), 1e-9);
        COMPARE_NEAR(game.paddle().centre.x, 6);
    }

    void aTinyBallIsNotSwallowedFromAfar()
    {
        for (int place = 0; place < 100; ++place) {
            const double x = 3 + place / 50.0;
            Breakout game = shot(ramp("ball.radius=0.01"), {x, 1.2 + 0.75 * x}, {});
            game.step({2});
            QCOMPARE_LE(deepestOverlap(game, ballOf(game).position), 1e-9);
        }
    }
};

CAROM_TEST(PaddleTrackTest)

} // namespace carom::test

#include "PaddleTrackTest.moc"
