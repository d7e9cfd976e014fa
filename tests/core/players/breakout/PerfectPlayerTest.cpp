#include "core/edits/Presets.h"
#include "core/players/Player.h"
#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

namespace carom::test {
namespace {

bool isReturn(const Event& event)
{
    return event.surface == Surface::Paddle && event.normal == up;
}

/// Returns how many lives it lost.
int playPerfectly(Breakout& game, uint64_t seed, double seconds)
{
    int lost = 0;
    playOut(game, *makePlayer("perfect", GameMode::Breakout, seed), seconds, [&] {
        lost += int(std::ranges::count(game.events(), EventType::LifeLost, &Event::type));
    });
    return lost;
}

/// Whether heading for some one place would bring the paddle's top under the ball in time.
bool canBeReturned(const Breakout& game)
{
    for (int target = 0; target <= game.settings().field.width; ++target) {
        for (Breakout future = game;
             future.outcome() == Outcome::Running && !ballOf(future).held;) {
            future.step({target});
            if (std::ranges::any_of(future.events(), isReturn))
                return true;
        }
    }
    return false;
}

const Layout wall(4, "rdrdr#rr#rdrdr");

/// With two of each standard power-up hidden in its bricks.
Pack withDrops(Pack pack)
{
    for (size_t tile = 1; tile <= pack.powerUps.size(); ++tile)
        pack.levels[0].randomDrops[Tile(tile)] = 2;
    return pack;
}

Pack onPath(Pack pack, const std::vector<Vec2>& points)
{
    pack.paddlePath = pathThrough(points);
    return pack;
}

} // namespace

class PerfectPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void winsEverySample()
    {
        const Pack pack = samplePack();
        QCOMPARE_GE(pack.levels.size(), 3U);
        for (const Level& level : pack.levels) {
            for (int seed = 1; seed <= 10; ++seed) {
                Breakout game(pack, level, seed);
                QCOMPARE(playPerfectly(game, seed, 600), 0);
                QCOMPARE(game.outcome(), Outcome::Won);
            }
        }
    }

    void winsUnderEveryPreset()
    {
        for (const Preset& preset : presets()) {
            Pack pack = scene("", wall);
            applyPreset(pack, 0, preset, Scope::Pack);
            Breakout game = gameOf(pack);
            QCOMPARE(playPerfectly(game, 1, 600), 0);
            QVERIFY2(game.outcome() == Outcome::Won, preset.name);
        }
    }

    void winsWithEveryMechanic_data()
    {
        const std::vector<FieldObject> objects{
            {.x = 6, .y = 12, .hits = 0, .speed = 5, .path = pathThrough({{22, 12}})},
            {.x = 14, .y = 8, .hits = 2, .respawnSeconds = 3},
            {.type = ObjectType::Barrier, .x = 4, .y = 7, .angle = -30},
            {.type = ObjectType::Barrier, .x = 23, .y = 8, .angle = 20, .oneSided = true},
            {.type = ObjectType::Zone, .x = 14, .y = 13, .radius = 4, .gravity = {15, 5}}};
        const Layout special{"!rxgr*##rhxir!", "rhxri####gdxrr", "r.!..rddr..!.r"};
        const std::vector<Vec2> bowl{{0, 6}, {14, 1.5}, {28, 6}};
        const std::string chance = "bounce.sideWalls.mode=random bounce.ceiling.mode=random";

        QTest::addColumn<Pack>("pack");
        QTest::newRow("drops") << withDrops(arcadeScene(chance, wall));
        QTest::newRow("objects") << arcadeScene(chance, wall, objects);
        QTest::newRow("bowl") << onPath(arcadeScene("", wall), bowl);
        QTest::newRow("waves") << onPath(arcadeScene("gravity.y=-3", wall),
                                         {{2, 1}, {8, 4}, {14, 1}, {20, 4}, {26, 1}});
        QTest::newRow("deadly") << arcadeScene(chance, {"rrrrrrrrrrrrrr", "r!rr!r!!r!rr!r"});
        QTest::newRow("goal") << arcadeScene(
            "", {"......*.......", "..............", "!!.########.!!"});
        QTest::newRow("healing") << arcadeScene("", {"..h...hh...h.."});
        QTest::newRow("slow paddle")
            << withDrops(arcadeScene("paddle.maxSpeed=25 paddle.acceleration=120", wall));
        QTest::newRow("all") << onPath(withDrops(arcadeScene(chance, special, objects)), bowl);
    }
    void winsWithEveryMechanic()
    {
        QFETCH(Pack, pack);
        // A healing brick needs its three hits within a few returns.
        pack.bricks[tileWithKey(pack.bricks, U'h') - 1].heals = 6;
        for (const Difficulty difficulty : {Difficulty::Normal, Difficulty::Hard}) {
            for (int seed = 1; seed <= 3; ++seed) {
                Breakout game(pack, atDifficulty(pack, pack.levels[0], difficulty), seed);
                QCOMPARE(playPerfectly(game, seed, 600), 0);
                QCOMPARE(game.outcome(), Outcome::Won);
            }
        }
    }

    void stepsAsideForADropThatTakesALife()
    {
        Pack pack = arcadeScene("", wall);
        pack.powerUps = {{.effect = Effect::Life, .amount = -1}};
        pack.levels[0].randomDrops[1] = 6;
        Breakout game = gameOf(pack);
        playPerfectly(game, 1, 600);
        QCOMPARE(game.outcome(), Outcome::Won);
        QCOMPARE(game.lives(), 3);
    }

    void neverMissesWithAFreePaddle_data()
    {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"ball.speed=300 ball.maxSpeed=300", "ball.speed=2000 ball.maxSpeed=2000",
              "ball.speed=1.5", "paddle.width=0.1", "ball.radius=0.01", "ball.radius=2",
              "gravity.x=15 gravity.y=-10", "gravity.y=-500", "gravity.y=8", "ball.acceleration=3",
              "paddle.y=16", "paddle.y=0", "field.width=5", "rules.stallSeconds=0.3",
              "bounce.paddle.mode=mirror", "bounce.paddle.min=80 bounce.paddle.max=89",
              "bounce.paddle.mode=random bounce.paddle.max=89 gravity.y=-20",
              "bounce.sideWalls.mode=random bounce.sideWalls.max=89 bounce.bricks.mode=random"})
            QTest::newRow(settings) << settings;
    }
    void neverMissesWithAFreePaddle()
    {
        QFETCH(QString, settings);
        const Pack pack = scene(settings.toStdString(), wall);
        for (int seed = 1; seed <= 5; ++seed) {
            Breakout game = gameOf(pack, seed);
            QCOMPARE(playPerfectly(game, seed, 120), 0);
        }
    }

    /// The ball takes 2 s to fall. In that time the paddle's end gets from x = 16 to x = 24.
    void catchesWhatALimitedPaddleCanJustReach()
    {
        for (const char* limit : {"paddle.maxSpeed=4", "paddle.acceleration=4"}) {
            const Pack pack = scene(limit);
            for (const double x : {17.0, 22.0, 23.9}) {
                Breakout game = shot(pack, {x, 22.05}, {0, -10});
                QVERIFY2(playPerfectly(game, 1, 3) == 0,
                         qPrintable(QString("%1 at %2").arg(limit).arg(x)));
            }
            Breakout hopeless = shot(pack, {27.5, 22.05}, {0, -10});
            QCOMPARE(playPerfectly(hopeless, 1, 3), 1);
        }
    }

    void aSlowPaddleMissesOnlyWhatItCannotReach()
    {
        Random random(1);
        int missed = 0;
        for (int attempt = 0; attempt < 2000; ++attempt) {
            const Pack pack = scene("paddle.maxSpeed=" + numberText(4 * random.below(4)) +
                                    " paddle.acceleration=" + numberText(5 * random.below(4)));
            const Breakout start = shot(pack, {random.between(1, 27), random.between(4, 20)},
                                        atDegrees(-up, random.between(-70, 70), 14));
            Breakout game = start;
            const auto player = makePlayer("perfect", GameMode::Breakout, attempt);
            while (!ballOf(game).held && std::ranges::none_of(game.events(), isReturn))
                game.step(player->decide(game));
            if (ballOf(game).held) {
                ++missed;
                QVERIFY2(!canBeReturned(start), qPrintable(QString("attempt %1").arg(attempt)));
            }
        }
        QCOMPARE_GT(missed, 50);
    }

    void followsAChangeOfPhysicsInMidFlight()
    {
        Pack pack = scene("");
        Breakout game = shot(pack, {5, 20}, {0, -10});
        playOut(game, *makePlayer("perfect", GameMode::Breakout, 1), 3, [&] {
            if (game.tick() != 30)
                return;
            pack.setPackValue(setting("gravity.x"), 12);
            game.retune(pack, pack.levels[0]);
        });
        QCOMPARE(game.lives(), 3);
    }
};

CAROM_TEST(PerfectPlayerTest)

} // namespace carom::test

#include "PerfectPlayerTest.moc"
