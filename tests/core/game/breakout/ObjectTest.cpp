#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

namespace carom::test {
namespace {

Pack boxWith(const std::vector<FieldObject>& objects, const std::string& settings = "")
{
    return arcadeScene(closedBox + settings, {}, objects);
}

} // namespace

class ObjectTest : public QObject {
    Q_OBJECT

private slots:
    /// Half of the two radii off centre, the normal is 30° from the ball's path.
    void aFloaterDeflectsAtAnySpeed()
    {
        for (const double speed : {10.0, 2000.0}) {
            const Event bounce =
                firstBounce(boxWith({{.x = 14, .y = 12, .radius = 0.7}}, "ball.maxSpeed=2000"),
                            {13.5, 5}, {0, speed});
            QCOMPARE(bounce.object, 0);
            COMPARE_NEAR(bounce.normal, atDegrees(-up, 30, 1));
            COMPARE_NEAR(bounce.velocity, atDegrees(-up, 60, speed));
        }
    }

    void aRandomRuleNeverSendsTheBallIntoAFloater()
    {
        Breakout game = gameOf(boxWith({{.x = 14, .y = 12, .hits = 0}},
                                       "bounce.objects.mode=random bounce.objects.max=89"));
        Random random(1);
        for (int hit = 0; hit < 100'000; ++hit) {
            const Vec2 out = atDegrees(up, random.between(0, 360), 1);
            game.placeBall(
                {Vec2(14, 12) + out * 1.301, atDegrees(-out, random.between(-80, 80), 14)});
            game.step({});
            QCOMPARE(game.events().size(), 1U);
            QCOMPARE_GT(dot(ballOf(game).velocity, game.events()[0].normal), 0);
            COMPARE_NEAR(length(ballOf(game).velocity), 14);
        }
    }

    /// The loop is a triangle with sides of 3, 4 and 5.
    void aFloaterGoesRoundItsLoop()
    {
        Breakout game = gameOf(
            boxWith({{.x = 5, .y = 10, .speed = 2, .path = pathThrough({{8, 10}, {8, 14}})}}));
        for (const Vec2 place :
             {Vec2(7, 10), {8, 11}, {8, 13}, {7.4, 13.2}, {6.2, 11.6}, {5, 10}, {7, 10}}) {
            collect(game, EventType::Bounce, ticksPerSecond);
            COMPARE_NEAR(game.objects()[0].position, place);
        }
    }

    void aFastFloaterHitsASlowBallOnce()
    {
        for (const double y : {12.0, 12.4, 13.2}) {
            Breakout game = shot(
                boxWith(
                    {{.x = 2, .y = 12, .hits = 9, .speed = 60, .path = pathThrough({{26, 12}})}}),
                {8, y}, {3, -1});
            for (int tick = 0; tick < 30; ++tick) {
                game.step({});
                QCOMPARE_LE(deepestOverlap(game, ballOf(game).position), 1e-9);
            }
            QCOMPARE(game.objects()[0].damage, 1);
        }
    }

    void aFloaterStopsRatherThanSqueeze()
    {
        Breakout game = shot(
            boxWith({{.x = 5, .y = 12, .hits = 0, .speed = 20, .path = pathThrough({{-5, 12}})}}),
            {0.3, 12}, {});
        // It is there after a sixth of a second, and waits for a quarter.
        collect(game, EventType::Bounce, 48);
        COMPARE_NEAR(ballOf(game).position, {0.3, 12});
        COMPARE_NEAR(game.objects()[0].position.x, 1.65, 0.05 + 1e-9);
    }

    void aFloaterReturnsButNeverOnABall()
    {
        Breakout game =
            shot(boxWith({{.x = 14, .y = 12, .score = 5, .respawnSeconds = 1}}), {14, 9.7}, {0, 4});
        COMPARE_NEAR(next(game, EventType::Break).time, 0.25);
        QCOMPARE(game.score(), 5);
        Breakout blocked = game;
        COMPARE_NEAR(next(game, EventType::Respawn).time, 1.25);

        // From the centre it takes 2.6 s to get clear.
        blocked.placeBall({{14, 12}, {0.5, 0}});
        COMPARE_NEAR(next(blocked, EventType::Respawn).time, 2.85, 2.1 * tickSeconds);
    }

    void aBarrierMirrorsAtItsAngle()
    {
        FieldObject barrier{.type = ObjectType::Barrier, .x = 14, .y = 12, .angle = 45};
        for (const bool oneSided : {false, true}) {
            barrier.oneSided = oneSided;
            const Event above = firstBounce(boxWith({barrier}), {14, 20}, {0, -10});
            COMPARE_NEAR(above.position, {14, 12 + 0.3 * std::sqrt(2)});
            COMPARE_NEAR(above.velocity, {-10, 0});
            const Event below = firstBounce(boxWith({barrier}), {14, 5}, {0, 10});
            COMPARE_NEAR(below.velocity, oneSided ? Vec2(0, -10) : Vec2(10, 0));
        }
    }

    void aBallThatCameThroughABarrierBouncesOnIt()
    {
        Breakout game =
            shot(boxWith({{.type = ObjectType::Barrier, .x = 14, .y = 12, .oneSided = true}},
                         "gravity.y=-10"),
                 {14, 10}, {0, 10});
        const auto bounces = collect(game, EventType::Bounce, 20 * ticksPerSecond);
        QCOMPARE_GT(bounces.size(), 10U);
        for (const Event& bounce : bounces)
            COMPARE_NEAR(bounce.position, {14, 12.3});
    }

    void theSmallestZoneReplacesGravity()
    {
        const Pack pack =
            boxWith({{.type = ObjectType::Zone, .x = 14, .y = 12, .radius = 3, .gravity = {2, 0}},
                     {.type = ObjectType::Zone, .x = 14, .y = 12, .radius = 9, .gravity = {0, 1}}},
                    "gravity.y=-4");
        for (const auto& [x, pull] : {std::pair{14.0, Vec2(2, 0)}, {8, {0, 1}}, {2, {0, -4}}}) {
            Breakout game = shot(pack, {x, 12}, {});
            collect(game, EventType::Bounce, ticksPerSecond);
            COMPARE_NEAR(ballOf(game).position, Vec2(x, 12) + pull / 2.0);
        }
    }

    void aZoneDoesNotFlickerAtItsEdge()
    {
        Breakout game = shot(
            boxWith({{.type = ObjectType::Zone, .x = 14, .y = 8, .radius = 4, .gravity = {0, 10}}},
                    "gravity.y=-10"),
            {14, 12}, {});
        int changes = 0;
        for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
            const int before = ballOf(game).zone;
            game.step({});
            changes += ballOf(game).zone != before ? 1 : 0;
        }
        QCOMPARE_GE(changes, 2);
        QCOMPARE_LE(changes, 10);
    }

    void theCrowdedSceneStaysFullAndClear()
    {
        Breakout game = gameOf(crowdedScene());
        game.grant(1);
        collect(game, EventType::Bounce, 10 * ticksPerSecond, {.launch = true});
        QCOMPARE(game.balls().size(), 64U);
        for (const Ball& ball : game.balls())
            QCOMPARE_LE(deepestOverlap(game, ball.position), 1e-8);
    }
};

CAROM_TEST(ObjectTest)

} // namespace carom::test

#include "ObjectTest.moc"
