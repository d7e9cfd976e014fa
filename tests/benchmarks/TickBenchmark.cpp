#include "core/players/Player.h"
#include "tests/core/support/Allocations.h"
#include "tests/core/support/Scenes.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace carom::test {
namespace {

/// A ball that bounces for ever under a wall of unbreakable bricks, and what its ticks have cost.
class TickMeter {
public:
    /// The field fits the wall, with six units of room under it.
    TickMeter(int columns, int rows, double brickScale)
        : m_game(gameOf(packOf(columns, rows, brickScale)))
    {
        m_game.placeBall({{14, 3}, {7, 12}});
    }

    void play()
    {
        const int64_t allocationsBefore = allocationCount();
        const std::clock_t start = std::clock();
        for (int tick = 0; tick < 100'000; ++tick)
            m_game.step({});
        m_seconds += double(std::clock() - start) / CLOCKS_PER_SEC;
        m_allocations += allocationCount() - allocationsBefore;
    }

    double nanosecondsPerTick() const { return 1e9 * m_seconds / double(m_game.tick()); }
    double allocationsPerTick() const { return double(m_allocations) / double(m_game.tick()); }

private:
    static Pack packOf(int columns, int rows, double brickScale)
    {
        const auto scaled = [=](const char* key, double size, double added = 0) {
            return key + numberText(size * brickScale + added) + ' ';
        };
        return scene(
            "field.floor=wall bounce.sideWalls.mode=random bounce.ceiling.mode=random grid.offsetTop=0 " +
                scaled("field.width=", 2 * columns) + scaled("field.height=", rows, 6) +
                scaled("grid.brickWidth=", 1.9) + scaled("grid.brickHeight=", 0.9) +
                scaled("grid.padding=", 0.1) + scaled("grid.offsetLeft=", 0.05),
            Layout(rows, std::string(columns, '#')));
    }

    Breakout m_game;
    double m_seconds = 0;
    int64_t m_allocations = 0;
};

/// The two games take turns, so that a busy machine slows both alike.
void tick(benchmark::State& state, double brickScale)
{
    TickMeter few(14, 18, 1);
    TickMeter many(100, 100, brickScale);
    for ([[maybe_unused]] const auto iteration : state) {
        few.play();
        many.play();
    }
    state.counters["ns_252"] = few.nanosecondsPerTick();
    state.counters["ns_10000"] = many.nanosecondsPerTick();
    state.counters["ratio"] = many.nanosecondsPerTick() / few.nanosecondsPerTick();
    state.counters["allocations_per_tick"] = few.allocationsPerTick() + many.allocationsPerTick();
}

BENCHMARK_CAPTURE(tick, larger_field, 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tick, smaller_bricks, 0.14)->Unit(benchmark::kMillisecond);

/// The two ticks of a frame at 60 Hz, with 64 balls among 200 moving floaters.
void crowdedFrame(benchmark::State& state)
{
    Breakout game = gameOf(crowdedScene());
    game.grant(1);
    const int64_t allocationsBefore = allocationCount();
    for ([[maybe_unused]] const auto iteration : state) {
        for (int tick = 0; tick < 2; ++tick)
            game.step({double(game.tick() % 280) / 10, true});
    }
    const auto allocations = double(allocationCount() - allocationsBefore);
    state.counters["allocations_per_tick"] = allocations / double(game.tick());
    state.counters["balls"] = double(game.balls().size());
}

BENCHMARK(crowdedFrame)->Unit(benchmark::kMicrosecond);

/// Whole games of the first sample level, with all of the player's looking ahead.
void perfectGame(benchmark::State& state)
{
    const Pack pack = samplePack();
    uint64_t seed = 0;
    double played = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Breakout game = gameOf(pack, ++seed);
        playOut(game, *makePlayer("perfect", GameMode::Breakout, seed), 600, [] {});
        played += game.time();
    }
    state.counters["seconds_played"] = {played, benchmark::Counter::kAvgIterations};
}

BENCHMARK(perfectGame)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace carom::test
