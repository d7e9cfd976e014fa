#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

#include <array>

namespace carom::test {
namespace {

/// A place to bounce, and the rule that holds there.
struct Spot {
    const char* name;
    const char* rule; ///< Null for the rule of the brick's kind.
    Vec2 contact;
    Vec2 normal;

    /// The ball leaves at the angle that this returns, where a mirror would give `degrees`.
    double leavingAngle(const Pack& pack, double degrees, uint64_t seed = 1) const
    {
        const Vec2 back = atDegrees(normal, -degrees, 1);
        const Event hit = firstBounce(pack, contact + back * 0.5, back * -14.0, seed);
        const bool asAimed = distance(hit.position, contact) + distance(hit.normal, normal) +
                                 std::abs(length(hit.velocity) - 14) <
                             1e-9;
        return asAimed ? degreesFrom(normal, hit.velocity) : qQNaN();
    }

    /// Every other rule keeps to 70°, so that taking the wrong one shows.
    Pack packWith(BounceMode mode) const
    {
        Pack pack = scene("field.floor=wall", {"...#"});
        for (const AngleRange& range : angleRanges()) {
            if (!range.mode)
                continue;
            const bool ours = rule && range.mode->key.starts_with(rule);
            pack.setPackValue(*range.mode, double(ours ? mode : BounceMode::Clamp));
            pack.setPackValue(*range.min, ours ? 20 : 70);
            pack.setPackValue(*range.max, ours ? 50 : 70);
        }
        pack.bricks[0].bounce = {BounceMode::Clamp, 70, 70};
        if (!rule)
            pack.bricks[2].bounce = {mode, 20, 50};
        return pack;
    }
};

const std::array<Spot, 9> spots{{
    {"left wall", "bounce.sideWalls", {0.3, 12}, {1, 0}},
    {"right wall", "bounce.sideWalls", {27.7, 12}, {-1, 0}},
    {"ceiling", "bounce.ceiling", {20, 23.7}, {0, -1}},
    {"floor", "bounce.ceiling", {22, 0.3}, {0, 1}},
    {"paddle", "bounce.paddle", {15, 2.05}, {0, 1}},
    {"brick's underside", "bounce.bricks", {7, 20.8}, {0, -1}},
    {"brick's side", "bounce.bricks", {8.25, 21.5}, {1, 0}},
    {"brick's corner", "bounce.bricks", {7.95 + 0.18, 22 + 0.24}, {0.6, 0.8}},
    {"kind with its own rule", nullptr, {7, 20.8}, {0, -1}},
}};

} // namespace

class BounceRuleTest : public QObject {
    Q_OBJECT

    static void addSpots()
    {
        QTest::addColumn<Spot>("spot");
        for (const Spot& spot : spots)
            QTest::newRow(spot.name) << spot;
    }

private slots:
    void mirrorIgnoresTheRange_data() { addSpots(); }
    void mirrorIgnoresTheRange()
    {
        QFETCH(Spot, spot);
        const Pack pack = spot.packWith(BounceMode::Mirror);
        for (const double degrees : {-80, -35, -5, 0, 5, 35, 80})
            COMPARE_NEAR(spot.leavingAngle(pack, degrees), degrees);
    }

    void clampPushesIntoTheRange_data() { addSpots(); }
    void clampPushesIntoTheRange()
    {
        QFETCH(Spot, spot);
        const Pack pack = spot.packWith(BounceMode::Clamp);
        for (const double side : {-1, 1}) {
            COMPARE_NEAR(spot.leavingAngle(pack, side * 5), side * 20);
            COMPARE_NEAR(spot.leavingAngle(pack, side * 35), side * 35);
            COMPARE_NEAR(spot.leavingAngle(pack, side * 80), side * 50);
        }
    }

    void randomIsUniformOnTheMirrorsSide_data() { addSpots(); }
    void randomIsUniformOnTheMirrorsSide()
    {
        QFETCH(Spot, spot);
        const Pack pack = spot.packWith(BounceMode::Random);
        std::array<int, 3> thirds{};
        for (int seed = 0; seed < 900; ++seed) {
            const double side = seed % 2 == 0 ? 1 : -1;
            const double degrees = side * spot.leavingAngle(pack, side * 10, seed);
            COMPARE_NEAR(degrees, 35, 15);
            ++thirds.at(size_t((degrees - 20) / 10));
        }
        // Four standard deviations of a binomial count.
        for (const int count : thirds)
            COMPARE_NEAR(double(count), 300, 57);
    }

    void aHeadOnHitPicksASide_data() { addSpots(); }
    void aHeadOnHitPicksASide()
    {
        QFETCH(Spot, spot);
        const Pack pack = spot.packWith(BounceMode::Clamp);
        double rightward = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const double degrees = spot.leavingAngle(pack, 0, seed);
            COMPARE_NEAR(std::abs(degrees), 20);
            rightward += degrees > 0 ? 1 : 0;
        }
        COMPARE_NEAR(rightward, 50, 20);
    }

    void aimGoesByThePlaceOfTheHit()
    {
        const Pack pack = scene("bounce.paddle.min=10 bounce.paddle.max=70");
        for (const auto& [x, degrees] :
             {std::pair{14.001, 10.03}, {15, 40}, {16, 70}, {13.5, -25}, {12, -70}}) {
            for (const double arrival : {-60, 0, 60})
                COMPARE_NEAR((Spot{"", "", {x, 2.05}, up}.leavingAngle(pack, arrival)), degrees);
        }
    }

    void thePaddlesTopCornersMeasureFromStraightUp()
    {
        COMPARE_NEAR(firstBounce(scene(""), {16.2, 5}, {0, -14}).velocity, atDegrees(up, 60, 14));
        COMPARE_NEAR(firstBounce(scene(""), {11.8, 5}, {0, -14}).velocity, atDegrees(up, -60, 14));
    }

    void thePaddlesSidesAndUndersideMirror()
    {
        const Pack pack = scene("ball.speed=5");
        COMPARE_NEAR(firstBounce(pack, {16.7, 1.8}, {-4, -3}).velocity, {4, -3});
        COMPARE_NEAR(firstBounce(pack, {14, 0.5}, {3, 4}).velocity, {3, -4});
    }
};

CAROM_TEST(BounceRuleTest)

} // namespace carom::test

#include "BounceRuleTest.moc"
