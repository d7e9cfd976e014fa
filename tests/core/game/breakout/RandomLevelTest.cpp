#include "tests/core/support/Allocations.h"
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

std::vector<FieldObject> pickObjects()
{
    std::vector<FieldObject> objects(pickCount(0, 8));
    for (FieldObject& object : objects) {
        object = {.type = ObjectType(pickCount(0, 2)),
                  .x = pick(0, 20),
                  .y = pick(0, 20),
                  .radius = pick(0.1, 3),
                  .hits = pickCount(0, 3),
                  .respawnSeconds = pick(0, 1),
                  .speed = pick(0, *rc::gen::element(5, 200)),
                  .length = pick(0.1, 20),
                  .angle = pick(-180, 180),
                  .oneSided = pickCount(0, 3) == 0,
                  .gravity = {pick(-50, 50), pick(-50, 50)}};
        for (int points = pickCount(0, 3); points > 0; --points)
            object.path.push_back({{pick(-2, 22), pick(-2, 22)}});
    }
    return objects;
}

Path pickPaddlePath()
{
    Path path;
    for (int points = pickCount(0, 5); points > 0; --points)
        path.push_back({{(path.empty() ? -2 : path.back().at.x) + pick(1, 9), pick(0, 6)}});
    return path;
}

struct Start {
    Pack pack;
    Vec2 position;
    Vec2 velocity;
    uint64_t seed;

    Breakout game() const { return shot(pack, position, velocity, seed); }
};

/// A random level in a closed box, with its ball in flight and clear of everything.
/// An `arcade` one also has special bricks, objects and a paddle path.
Start pickStart(const std::string& fixedSettings, bool arcade = false)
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
            cell = random.between(0, 1) < fullness ? "rd##xhgi"[random.below(arcade ? 8 : 4)] : '.';
    }

    Pack pack = arcadeScene(settings, layout);
    if (arcade) {
        pack.levels[0].objects = pickObjects();
        pack.paddlePath = pickPaddlePath();
        if (pickCount(0, 1) == 1)
            addRareMechanics(pack);
    }
    const auto field = gameOf(pack).settings().field;
    const Vec2 position{pick(0, field.width), pick(0, field.height)};
    const double speed = pick(0, *rc::gen::element(1, 40, 1800));
    Start start{std::move(pack), position, atDegrees(up, pick(0, 360), speed), random.bits()};
    const Breakout game = start.game();
    RC_PRE(deepestOverlap(game, ballOf(game).position) <= 1e-12);

    RC_LOG() << settings << "\nlayout " << rc::toString(layout) << "\nball " << position.x << ','
             << position.y << ',' << ballOf(game).velocity.x << ',' << ballOf(game).velocity.y
             << '\n';
    return start;
}

Breakout pickGame(const std::string& fixedSettings, bool arcade = false)
{
    return pickStart(fixedSettings, arcade).game();
}

/// A paddle that jumps about, half of the time straight at the ball.
void stepWildly(Breakout& game, Random& random)
{
    const double anywhere = random.between(-5, 30);
    game.step({random.sign() > 0 ? ballOf(game).position.x : anywhere});
}

/// With more and more balls, and effects that come and go. It adds no ball on the paddle, since
/// one may be served inside a brick.
void stepCrowded(Breakout& game, Random& random)
{
    if (random.below(40) == 0)
        grantKey(game, U"3WNSFMP"[random.below(7)]);
    const auto tile = Tile(random.below(256));
    if (tile != noTile && tile <= game.powerUps().size()) {
        const Effect effect = game.powerUp(tile).effect;
        // Nor does it let the paddle vanish, since then a ball may be in its place.
        if (effect >= Effect::Shower && effect != Effect::Random && effect != Effect::LoseLife &&
            effect != Effect::Ghost)
            game.grant(tile);
    }
    stepWildly(game, random);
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

    void amongObjectsAndOnASplineNoBallIsPushedIntoAnything()
    {
        QVERIFY(rc::check([] {
            Breakout game = pickGame("", true);
            Random random(1);
            for (int tick = 0; tick < ticksWatched / 2; ++tick) {
                stepCrowded(game, random);
                for (const Ball& ball : game.balls()) {
                    RC_ASSERT(deepestOverlap(game, ball.position) <= 1e-8);
                    RC_ASSERT(length(ball.velocity) <= game.settings().ball.maxSpeed + 1e-9);
                }
                RC_ASSERT(std::ranges::is_sorted(game.events(), {}, &Event::time));
            }
        }));
    }

    void theSameSeedGivesTheSameHashWithoutAllocating()
    {
        QVERIFY(rc::check([] {
            Breakout game = pickGame("", true);
            for (const char32_t key : std::u32string(U"3BMWG"))
                grantKey(game, key);
            for (int count = pickCount(0, 8); count > 0; --count)
                game.grant(Tile(pickCount(1, int(game.powerUps().size()))));
            const auto playOn = [](Breakout played) {
                Random random(1);
                const int64_t before = allocationCount();
                for (int tick = 0; tick < ticksPerSecond; ++tick)
                    played.step({random.between(-5, 30), tick % 20 == 0});
                const int64_t allocations = allocationCount() - before;
                RC_ASSERT(allocations == 0);
                return played.hash();
            };
            RC_ASSERT(playOn(game) == playOn(game));
        }));
    }

    /// Any object sends the ball the long way through a tick, and any effect the paddle.
    void theShortcutsOfAPlainLevelChangeNothing()
    {
        QVERIFY(rc::check([] {
            Start start = pickStart("");
            Breakout plain = gameOf(start.pack, start.seed);
            start.pack.levels[0].objects = {{.type = ObjectType::Zone, .x = -900, .y = -900}};
            start.pack.powerUps = {{.effect = Effect::Darkness}};
            Breakout thorough = gameOf(start.pack, start.seed);
            thorough.grant(1);
            // A new effect rounds the speed of a ball in flight.
            for (Breakout* game : {&plain, &thorough}) {
                game->step({});
                game->placeBall({start.position, start.velocity});
            }
            Random random(1);
            for (int tick = 0; tick < ticksWatched; ++tick) {
                Random same = random;
                stepWildly(plain, random);
                stepWildly(thorough, same);
                RC_ASSERT(plain.paddle().centre == thorough.paddle().centre);
                RC_ASSERT(ballOf(plain).position == ballOf(thorough).position);
                RC_ASSERT(ballOf(plain).velocity == ballOf(thorough).velocity);
            }
            RC_ASSERT(thorough.has(Effect::Darkness) || thorough.outcome() == Outcome::Won);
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
