#include "core/game/helix/Helix.h"
#include "tests/core/support/Allocations.h"
#include "tests/core/support/Near.h"
#include "tests/core/support/Scenes.h"

#include <numbers>

namespace carom::test {
namespace {

/// Of the default tower, whose radius is 2.5, and the half of its ball, whose radius is 0.3.
constexpr double unitsADegree = 2.5 * std::numbers::pi / 180;
constexpr double halfBallDegrees = 0.3 / unitsADegree;

/// How far the ball's square is inside a platform, by none of the tower's own geometry.
double deepestInPlatform(const Helix& game)
{
    const Settings& settings = game.settings();
    const Lattice& lattice = game.bricks().lattice();
    const double round = 2 * std::numbers::pi * settings.helix.radius;
    const double width = round / lattice.columns();
    const Vec2 ball = ballOf(game).position;
    double deepest = -1;
    for (int index = 0; index < std::ssize(game.bricks().tiles()); ++index) {
        if (game.bricks().tiles()[index] == noTile)
            continue;
        const auto [column, row] = lattice.cellOf(index);
        const double across =
            std::remainder((column + 0.5) * width + game.floorShift(row) - ball.x, round);
        const double down = -row * settings.helix.floorGap - settings.helix.thickness / 2 - ball.y;
        deepest = std::max(deepest, settings.ball.radius +
                                        std::min(width / 2 - std::abs(across),
                                                 settings.helix.thickness / 2 - std::abs(down)));
    }
    return deepest;
}

Helix randomTower(Random& random)
{
    const auto drawn = [&](const char* key, double low, double high) {
        return key + ('=' + numberText(random.between(low, high))) + ' ';
    };
    std::string settings = "rules.lives=0 helix.smashAfter=" + std::to_string(random.below(4));
    settings += random.below(2) == 0 ? " helix.bounce=fixed " : " ";
    for (const auto& [key, low, high] : {std::tuple{"helix.gravity", 2.0, 500.0},
                                         {"helix.maxFallSpeed", 1, 200},
                                         {"helix.turnSpeed", 30, 3000},
                                         {"helix.floorGap", 0.3, 3},
                                         {"helix.thickness", 0.05, 1},
                                         {"helix.bounceHeight", 0, 4},
                                         {"helix.radius", 0.5, 4},
                                         {"ball.radius", 0.05, 0.6}})
        settings += drawn(key, low, high);

    const int rows = 1 + random.below(8);
    Layout layout(rows, std::string(1 + random.below(16), '.'));
    Spin spin;
    for (int row = 0; row < rows; ++row) {
        for (char& cell : layout[row])
            cell = "......####rdh!"[random.below(14)];
        if (random.below(2) == 0)
            spin[row] = random.between(-720, 720);
    }
    return towerGame(settings, layout, spin);
}

} // namespace

/// Unless a test says otherwise, gravity is 18, the top speed 6, the drop 1 and the floor gap 2.
class HelixMotionTest : public QObject {
    Q_OBJECT

private slots:
    void startsAtRestOverTheMiddleOfColumn0()
    {
        const Helix game = towerGame("", {"####"});
        COMPARE_NEAR(ballOf(game).position, {45 * unitsADegree, 1.3});
        QCOMPARE(ballOf(game).velocity, Vec2(0));
    }

    void landsWhenTheFormulaSays()
    {
        Helix game = towerGame("helix.gravity=9.81 helix.dropHeight=1.5", {"####"});
        const double drop = std::sqrt(2 * 1.5 / 9.81);
        for (int bounce = 0; bounce < 20; ++bounce) {
            const Event event = next(game, EventType::Bounce);
            COMPARE_NEAR(event.time, (2 * bounce + 1) * drop);
            COMPARE_NEAR(event.position.y, 0.3);
            COMPARE_NEAR(event.velocity, {0, 9.81 * drop});
        }
    }

    void everyApexEqualsTheFirst()
    {
        Helix game =
            towerGame("helix.gravity=30 helix.maxFallSpeed=100 helix.dropHeight=1.7", {"#"});
        Event last;
        for (int bounce = 0; bounce < 10'000; ++bounce) {
            last = next(game, EventType::Bounce);
            const Ball& ball = ballOf(game);
            COMPARE_NEAR(ball.position.y + ball.velocity.y * ball.velocity.y / 60, 2, 1e-8);
        }
        COMPARE_NEAR(last.time, 19'999 * std::sqrt(1.7 / 15), 1e-5);
    }

    /// It reaches 5 after 0.5 s and 1.25 units, and has 19.75 still to go.
    void fallsNoFasterThanItsTopSpeed()
    {
        Layout layout(10, "..");
        layout.emplace_back("##");
        Helix game = towerGame("helix.gravity=10 helix.maxFallSpeed=5", layout);
        const Event event = next(game, EventType::Bounce);
        COMPARE_NEAR(event.time, 0.5 + 19.75 / 5);
        COMPARE_NEAR(event.velocity.y, 5);
        COMPARE_NEAR(game.lowestY(), -19.7);
    }

    void aFixedBounceRisesByItsHeightAfterAnyFall()
    {
        Helix game = towerGame("helix.bounce=fixed helix.bounceHeight=0.25 helix.maxFallSpeed=50",
                               {"..", "##"});
        const Event first = next(game, EventType::Bounce);
        COMPARE_NEAR(first.velocity.y, 3);
        COMPARE_NEAR(next(game, EventType::Bounce).time - first.time, 1.0 / 3);
    }

    void noSpeedSkipsAFloor()
    {
        Layout layout(300, "..");
        layout.emplace_back("##");
        Helix game =
            towerGame("helix.maxFallSpeed=2000 helix.floorGap=0.05 helix.thickness=0.01", layout);
        game.placeBall({{1, 1.3}, {0, -2000}});
        QCOMPARE(collect(game, EventType::Pass, 1).size(), 300U);
        QCOMPARE(game.events().back().cell.row, 300);
        COMPARE_NEAR(game.events().back().time, 16.0 / 2000);
    }

    /// The ring and the tower both turn by 6° a tick, so every sixth of these lands on a seam.
    void aTurningRingGivesExactlyOneBounce()
    {
        for (int degrees = 0; degrees <= 360; degrees += 5) {
            for (const bool byItself : {false, true}) {
                Helix game =
                    towerGame("helix.maxFallSpeed=200 helix.turnSpeed=720",
                              Layout(2, "############"), byItself ? Spin{{0, 720}} : Spin{});
                game.placeBall({{degrees * unitsADegree, 7.3}, {0, -200}});
                const auto bounces =
                    collect(game, EventType::Bounce, 60, {.target = byItself ? degrees : 1e6});
                QCOMPARE(bounces.size(), 1U);
                QCOMPARE(bounces[0].cell.row, 0);
                COMPARE_NEAR(bounces[0].time, 7.0 / 200);
            }
        }
    }

    void turnsNoFasterThanTheTurnSpeed()
    {
        Helix game = towerGame("", {"####"});
        collect(game, EventType::Bounce, 60, {.target = -100});
        COMPARE_NEAR(game.turn(), -45);
        COMPARE_NEAR(ballOf(game).position.x, 315 * unitsADegree);
        collect(game, EventType::Bounce, 60, {.target = -100});
        game.step({.target = qQNaN()});
        COMPARE_NEAR(game.turn(), -100);
    }

    void aPlatformsSideStopsTheTurn()
    {
        for (const double way : {-1, 1}) {
            Helix game = towerGame("helix.turnSpeed=100000", {".!!!", "####"});
            next(game, EventType::Pass);
            // It is level with the floor for 0.9 units, which take 18 ticks.
            for (int tick = 0; tick < 16; ++tick) {
                game.step({.target = way * 1000});
                COMPARE_NEAR(game.turn(), 45 + way * (45 - halfBallDegrees));
                QVERIFY(game.events().empty());
            }
            QCOMPARE(next(game, EventType::Bounce, {.target = way * 1000}).cell.row, 1);
            COMPARE_NEAR(game.turn(), way * 1000);
        }
    }

    /// A sector of twelve is 1.309 wide.
    void aGapCanBeTooNarrow()
    {
        const Layout layout{".###########", "############"};
        Helix fits = towerGame("ball.radius=0.65", layout);
        QCOMPARE(next(fits, EventType::Bounce).cell.row, 1);
        Helix sticks = towerGame("ball.radius=0.66", layout);
        QCOMPARE(next(sticks, EventType::Bounce).cell.row, 0);
    }

    void aGapReachesAcrossTheSeam()
    {
        Helix game = towerGame("ball.radius=1 helix.floorGap=4", {".##########.", "############"});
        QCOMPARE(next(game, EventType::Bounce, {.target = 0}).cell.row, 1);
    }

    /// It lands after a fall of 3, and has 1.1 of headroom.
    void anUndersideStopsTheBall()
    {
        Helix game = towerGame("helix.gravity=10 helix.maxFallSpeed=99 helix.turnSpeed=3600",
                               {".###", "####"});
        const Event landing = next(game, EventType::Bounce);
        const Event knock = next(game, EventType::Bounce, {.target = 225});
        QCOMPARE(knock.cell, (Cell{2, 0}));
        QCOMPARE(knock.normal, -up);
        COMPARE_NEAR(knock.position.y, -0.6);
        COMPARE_NEAR(knock.velocity.y, -std::sqrt(38));
        COMPARE_NEAR(knock.time - landing.time, (std::sqrt(60) - std::sqrt(38)) / 10);
        COMPARE_NEAR(next(game, EventType::Bounce).velocity.y, std::sqrt(60));
    }

    /// Landings come at 1/3 s and 1 s, when the floor has turned by 30° and by 90°.
    void aSpinningFloorBringsItsGap()
    {
        Helix game = towerGame("", {"###.", "####"}, {{0, 90}});
        QCOMPARE(next(game, EventType::Bounce).cell, (Cell{0, 0}));
        COMPARE_NEAR(next(game, EventType::Pass).time, 1);
        COMPARE_NEAR(game.floorShift(0), 90 * game.time() * unitsADegree);
        QCOMPARE(game.floorShift(1), 0);
    }

    void aSpinningFloorWaitsForABallInItsGap()
    {
        Helix game = towerGame("", {".###", "####"}, {{0, 3600}});
        game.placeBall({{45 * unitsADegree, 0.2}, {0, -1}});
        collect(game, EventType::Bounce, 10);
        COMPARE_NEAR(game.floorShift(0), (45 - halfBallDegrees) * unitsADegree);
        COMPARE_NEAR(game.turn(), 45);
    }

    void aNewSpinGoesOnFromWhereTheFloorIs()
    {
        Pack pack = helixScene("", {"####"});
        pack.spin = {{0, 40}, {7, 1}};
        Helix game(pack, pack.levels[0], 1);
        collect(game, EventType::Bounce, 120);
        pack.spin[0] = -10;
        game.retune(pack, pack.levels[0]);
        collect(game, EventType::Bounce, 120);
        COMPARE_NEAR(game.floorShift(0), 30 * unitsADegree);
    }

    void aBallWithNoBounceRestsUntilAGapComes()
    {
        Helix game = towerGame("helix.dropHeight=0", {"r.##", "####"});
        QVERIFY(collect(game, EventType::Bounce, 120).empty());
        COMPARE_NEAR(ballOf(game).position.y, 0.3);
        QCOMPARE(next(game, EventType::Bounce, {.target = 135}).cell.row, 1);
    }

    void oddTowersStillRun()
    {
        for (const Layout& layout : {Layout{}, Layout{""}, Layout{"."}, Layout{".#", "##"}}) {
            for (const char* settings :
                 {"", "helix.gravity=0", "helix.floorGap=0.9", "helix.thickness=50",
                  "helix.dropHeight=1e-12", "ball.radius=10 helix.radius=0.01"}) {
                Helix game = towerGame(std::string("rules.lives=0 ") + settings, layout);
                collect(game, EventType::Bounce, 300, {.target = 500});
                QCOMPARE(game.tick(), 300);
                QCOMPARE(distanceTo(game.bounds(), ballOf(game).position), 0);
            }
        }
    }

    void theBallIsNeverInsideAPlatformAndATickAllocatesNothing()
    {
        int bounces = 0;
        for (uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Helix original = randomTower(random);
            Helix game = original;
            Input input;
            for (int tick = 0; tick < 400; ++tick) {
                if (random.below(20) == 0)
                    input.target = random.between(-400, 400);
                const int64_t allocations = allocationCount();
                game.step(input);
                QCOMPARE(allocationCount(), allocations);
                if (deepestInPlatform(game) > 1e-5)
                    QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
                bounces += int(std::ranges::count(game.events(), EventType::Bounce, &Event::type));
            }
        }
        QVERIFY(bounces > 1000);
    }

    void theSameInputsGiveTheSameHash()
    {
        const auto hashAfter = [](double target) {
            const Pack pack = towerScene(20);
            Helix game(pack, pack.levels[0], 7);
            collect(game, EventType::Pass, 100, {.target = 120});
            const auto copy = game.clone();
            collect(*copy, EventType::Pass, 500, {.target = target});
            return copy->hash();
        };
        QCOMPARE(hashAfter(210), hashAfter(210));
        QVERIFY(hashAfter(210) != hashAfter(211));
    }
};

CAROM_TEST(HelixMotionTest)

} // namespace carom::test

#include "HelixMotionTest.moc"
