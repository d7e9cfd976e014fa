#include "tests/core/support/Scenes.h"
#include "tests/support/TestRegistry.h"

#include <rapidcheck.h>

namespace carom::test {
namespace {

constexpr int ticksWatched = 4 * ticksPerSecond;

int pickCount(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// Round numbers come up often, since exact touches are where contacts go wrong.
double pick(double low, double high)
{
    const int steps = *rc::gen::element(1, 4, 20, 1'000'000);
    return std::min(low + (high - low) * pickCount(0, steps) / steps, high);
}

std::string pickSetting(const std::string& key, double low, double high)
{
    return ' ' + key + '=' + numberText(pick(low, high)) + ' ';
}

/// A game of a random level in a closed box, with its ball in flight and clear of everything.
Breakout pickGame(const std::string& fixedSettings)
{
    std::string settings =
        pickSetting("field.width", 6, 26) + pickSetting("field.height", 6, 26) +
        pickSetting("grid.brickWidth", 0.1, 4.1) + pickSetting("grid.brickHeight", 0.1, 2.1) +
        pickSetting("grid.padding", 0, 1) + pickSetting("grid.offsetLeft", -2, 2) +
        pickSetting("grid.offsetTop", -1, 3) + pickSetting("ball.radius", 0.1, 0.9) +
        pickSetting("ball.speed", 1, 41) + pickSetting("ball.maxSpeed", 5, 405) +
        pickSetting("paddle.width", 0.5, 8.5) + pickSetting("paddle.y", 0, 4) +
        pickSetting("paddle.maxSpeed", 0, 100) + pickSetting("rules.stallSeconds", 0, 2);
    const double pull = *rc::gen::element(0, 10, 500);
    settings += pickSetting("gravity.x", -pull, pull) + pickSetting("gravity.y", -pull, pull);
    for (const AngleRange& range : angleRanges()) {
        if (!range.mode)
            continue;
        const double min = pick(0, 89);
        settings += range.mode->key + '=' + (*rc::gen::elementOf(range.mode->choices)).key +
                    pickSetting(range.min->key, min, min) + pickSetting(range.max->key, min, 89);
    }
    settings += " field.floor=wall " + fixedSettings;

    Random random(pickCount(0, 1 << 30));
    const double fullness = pick(0, 0.8);
    Layout layout(pickCount(0, 10), std::string(pickCount(1, 12), '.'));
    for (std::string& row : layout) {
        for (char& cell : row)
            cell = random.between(0, 1) < fullness ? "rd##"[random.below(4)] : '.';
    }

    Breakout game = gameOf(scene(settings, layout), random.bits());
    const Vec2 position{pick(0, game.settings().field.width),
                        pick(0, game.settings().field.height)};
    const double speed = pick(0, *rc::gen::element(1, 40, 1800));
    game.placeBall({position, atDegrees(up, pick(0, 360), speed)});
    RC_PRE(deepestOverlap(game, ballOf(game).position) <= 1e-12);

    RC_LOG() << settings << "\nlayout " << rc::toString(layout) << "\nball " << position.x << ','
             << position.y << ',' << ballOf(game).velocity.x << ',' << ballOf(game).velocity.y
             << '\n';
    return game;
}

/// A paddle that jumps about, half of the time straight at the ball.
void stepWildly(Breakout& game, Random& random)
{
    const double anywhere = random.between(-5, 30);
    game.step({random.sign() > 0 ? ballOf(game).position.x : anywhere});
}

double energyOf(const Breakout& game)
{
    const Ball& ball = ballOf(game);
    const Vec2 gravity{game.settings().gravity.x, game.settings().gravity.y};
    return dot(ball.velocity, ball.velocity) / 2 - dot(gravity, ball.position);
}

} // namespace

class RandomLevelTest : public QObject {
    Q_OBJECT

private slots:
    /// Set RC_PARAMS, such as "seed=2 max_success=100000", to search further.
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=500");
    }

    void theBallIsNeverInsideAnythingNorOutsideTheBox()
    {
        QVERIFY(rc::check([] {
            Breakout game = pickGame("");
            Random random(1);
            for (int tick = 0; tick < ticksWatched; ++tick) {
                stepWildly(game, random);
                RC_ASSERT(deepestOverlap(game, ballOf(game).position) <= 1e-8);
                RC_ASSERT(length(ballOf(game).velocity) <= game.settings().ball.maxSpeed + 1e-9);
                RC_ASSERT(game.lives() == 3);
            }
        }));
    }

    void theBallPassesThroughNothingWithinATick()
    {
        QVERIFY(rc::check([] {
            Breakout game = pickGame(closedBox + "ball.maxSpeed=2000 gravity.x=0 gravity.y=0");
            Vec2 from = ballOf(game).position;
            const auto checkWayTo = [&](Vec2 to) {
                const int steps = 1 + int(distance(from, to) / game.settings().ball.radius);
                for (int step = 1; step <= steps; ++step)
                    RC_ASSERT(deepestOverlap(game, from + (to - from) * (double(step) / steps)) <=
                              1e-8);
                from = to;
            };
            for (int tick = 0; tick < 20; ++tick) {
                game.step({});
                for (const Event& event : game.events()) {
                    if (event.type == EventType::Bounce)
                        checkWayTo(event.position);
                }
                checkWayTo(ballOf(game).position);
            }
        }));
    }

    void theBallNeverJams()
    {
        QVERIFY(rc::check([] {
            Breakout game = pickGame(closedBox + "ball.maxSpeed=40");
            int ticksWithoutRoom = 0;
            for (int tick = 0; tick < ticksWatched; ++tick) {
                game.step({});
                ticksWithoutRoom +=
                    std::ssize(game.events()) >= Breakout::maxContactsPerTick ? 1 : 0;
            }
            RC_ASSERT(ticksWithoutRoom == 0);
        }));
    }

    void theBallKeepsItsEnergy()
    {
        QVERIFY(rc::check([] {
            Breakout game = pickGame(closedBox + "ball.maxSpeed=2000");
            const double energy = energyOf(game);
            const double speed = length(ballOf(game).velocity);
            const auto [x, y] = game.settings().gravity;
            const double scale = 1 + speed * speed / 2 + std::hypot(x, y);
            for (int tick = 0; tick < ticksWatched; ++tick) {
                game.step({});
                RC_ASSERT(std::abs(energyOf(game) - energy) <= 1e-9 * scale);
            }
        }));
    }
};

CAROM_TEST(RandomLevelTest)

} // namespace carom::test

#include "RandomLevelTest.moc"
