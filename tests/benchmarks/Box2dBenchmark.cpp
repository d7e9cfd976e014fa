#include "core/formats/files/PackFile.h"
#include "core/lab/Runner.h"
#include "editor/document/ShippedPacks.h"
#include "tests/core/support/Scenes.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include <ctime>

namespace carom::test {
namespace {

constexpr int gameSeconds = 60;
constexpr double roomBelow = 8;
constexpr int gamesForOneOfTheirs = 100;

Pack boxWith(int columns, int rows, const std::string& more)
{
    return scene(
        "grid.brickWidth=1 grid.brickHeight=0.5 grid.padding=0 grid.offsetLeft=0 grid.offsetTop=0 ball.speed=10 field.width=" +
            std::to_string(columns) + " field.height=" + std::to_string(rows * 0.5 + roomBelow) +
            more,
        Layout(rows, std::string(columns, 'r')));
}

/// The same game by Box2D at its best: one static body, a fixture for each brick, a bullet ball.
class TheirGame : b2ContactListener {
public:
    TheirGame(int columns, int rows, int seed)
    {
        const b2BodyDef fixed;
        b2Body* walls = m_world.CreateBody(&fixed);
        const auto width = float(columns);
        const float height = float(rows) * 0.5F + float(roomBelow);
        const b2Vec2 corners[]{{0, 0}, {0, height}, {width, height}, {width, 0}};
        b2ChainShape box;
        box.CreateLoop(corners, 4);
        walls->CreateFixture(&box, 0);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                b2PolygonShape brick;
                brick.SetAsBox(0.5F, 0.25F,
                               {float(column) + 0.5F, height - float(row) * 0.5F - 0.25F}, 0);
                walls->CreateFixture(&brick, 0);
            }
        }
        b2BodyDef moving;
        moving.type = b2_dynamicBody;
        moving.bullet = moving.fixedRotation = true;
        moving.position = {width / 2, 2};
        moving.linearVelocity = b2Mul(b2Rot(0.26F + 0.05F * float(seed % 10)), {0, 10});
        b2CircleShape ball;
        ball.m_radius = 0.3F;
        b2FixtureDef bouncy;
        bouncy.shape = &ball;
        bouncy.density = bouncy.restitution = 1;
        bouncy.friction = bouncy.restitutionThreshold = 0;
        m_world.CreateBody(&moving)->CreateFixture(&bouncy);
        m_world.SetContactListener(this);
    }

    /// Returns how many bricks broke.
    int play()
    {
        int broken = 0;
        for (int tick = 0; tick < gameSeconds * ticksPerSecond; ++tick) {
            m_world.Step(float(tickSeconds), 2, 1);
            for (b2Fixture* brick : m_hit)
                brick->GetBody()->DestroyFixture(brick);
            broken += int(m_hit.size());
            m_hit.clear();
        }
        return broken;
    }

private:
    void BeginContact(b2Contact* contact) override
    {
        b2Fixture* other = contact->GetFixtureA();
        if (other->GetType() == b2Shape::e_polygon && std::ranges::count(m_hit, other) == 0)
            m_hit.push_back(other);
    }

    b2World m_world{{0, 0}};
    std::vector<b2Fixture*> m_hit;
};

struct Tally {
    double seconds = 0;
    double ticks = 0;
    double bricks = 0;

    template <typename Play>
    void time(Play play)
    {
        const std::clock_t start = std::clock();
        play();
        seconds += double(std::clock() - start) / CLOCKS_PER_SEC;
    }
    void playOurs(const Pack& pack, const char* player, int round)
    {
        Trial trial = Trial::of(pack, pack.levels[0]);
        trial.player.name = player;
        trial.seconds = gameSeconds;
        trial.seed = uint64_t(round) * gamesForOneOfTheirs;
        Results results = Results::tallied(trial);
        time([&] { results.extend(trial, gamesForOneOfTheirs, {.jobs = 1}); });
        for (const GameRecord& game : results.games) {
            ticks += game.seconds * ticksPerSecond;
            bricks += double(game.score) / 10;
        }
    }
    double nanosecondsATick() const { return seconds / ticks * 1e9; }
    double bricksAGame() const { return bricks / ticks * gameSeconds * ticksPerSecond; }
};

/// Whole games, set-up included, in turns on one core.
void besideBox2d(benchmark::State& state)
{
    const auto columns = int(state.range(0));
    const auto rows = int(state.range(1));
    const Pack closed = boxWith(columns, rows, closedBox);
    const Pack open = boxWith(columns, rows, " rules.lives=0");
    Tally theirs;
    Tally ours;
    Tally casual;
    int round = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        theirs.time([&] { theirs.bricks += TheirGame(columns, rows, round).play(); });
        theirs.ticks += gameSeconds * ticksPerSecond;
        ours.playOurs(closed, "idle", round);
        casual.playOurs(open, "casual", round++);
    }
    state.counters["overBox2d"] = theirs.nanosecondsATick() / ours.nanosecondsATick();
    state.counters["casualOverBare"] = casual.nanosecondsATick() / ours.nanosecondsATick();
    state.counters["nsOurs"] = ours.nanosecondsATick();
    state.counters["nsTheirs"] = theirs.nanosecondsATick();
    state.counters["bricksOurs"] = ours.bricksAGame();
    state.counters["bricksTheirs"] = theirs.bricksAGame();
}

/// A game of the campaign by `casual`, as the mean of its levels, in ticks of Box2D on 252 bricks.
void campaignBesideBox2d(benchmark::State& state)
{
    constexpr int games = 50;
    const char* other = std::getenv("CAROM_BENCH_PACK");
    const Pack pack = other ? loadPack(other).value().pack : shippedPack("campaign");
    Tally theirs;
    Tally ours;
    int round = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Level& level : pack.levels) {
            theirs.time([&] { TheirGame(14, 18, round).play(); });
            theirs.ticks += gameSeconds * ticksPerSecond;
            Trial trial = Trial::of(pack, level);
            trial.seed = uint64_t(round++) * games;
            ours.time([&] { Results::tallied(trial).extend(trial, games, {.jobs = 1}); });
        }
    }
    const double secondsAGame = ours.seconds / (round * games);
    state.counters["box2dTicksAGame"] = secondsAGame * 1e9 / theirs.nanosecondsATick();
    state.counters["gamesASecond"] = 1 / secondsAGame;
}

/// The cost of a tick among 100 moving floaters, over that among 10.
void manyFloaters(benchmark::State& state)
{
    Random random(1);
    const auto anywhere = [&] { return Vec2(random.between(2, 26), random.between(8, 17)); };
    std::vector<FieldObject> floaters;
    while (floaters.size() < 100) {
        const Vec2 start = anywhere();
        floaters.push_back({.x = start.x,
                            .y = start.y,
                            .radius = 0.15,
                            .hits = 0,
                            .path = pathThrough({anywhere(), anywhere(), anywhere()})});
    }
    const Layout wall(4, std::string(14, 'r'));
    const Pack many = arcadeScene("", wall, floaters);
    const Pack few = arcadeScene("", wall, {floaters.begin(), floaters.begin() + 10});
    Tally amongMany;
    Tally amongFew;
    int round = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        amongMany.playOurs(many, "casual", round);
        amongFew.playOurs(few, "casual", round++);
    }
    state.counters["overTen"] = amongMany.nanosecondsATick() / amongFew.nanosecondsATick();
}

BENCHMARK(campaignBesideBox2d)->Unit(benchmark::kMillisecond)->MinTime(2);
BENCHMARK(manyFloaters)->Unit(benchmark::kMillisecond)->MinTime(2);
BENCHMARK(besideBox2d)
    ->Args({14, 18})
    ->Args({50, 40})
    ->Args({100, 100})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace carom::test
