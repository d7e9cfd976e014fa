#include "tests/core/support/Allocations.h"
#include "tests/core/support/Lively.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace carom::test {
namespace {

/// So many groups of four unbreakable bricks, which spin and patrol, spread over the upper half of
/// a field that has room for `room`. With none, the same bricks lie in the layout.
Breakout gameWithGroups(int count, int room)
{
    const int columns = int(std::ceil(std::sqrt(2.0 * room)));
    const double pitch = 28.0 / columns;
    const std::string size = numberText(pitch / 5);
    Pack pack = livelyScene(
        "field.floor=wall bounce.sideWalls.mode=random bounce.ceiling.mode=random rules.stallSeconds=0 grid.brickWidth=" +
            size + " grid.brickHeight=" + size + " ball.radius=" + numberText(pitch / 20),
        "");
    Level& level = pack.levels[0];
    const Tile steel = tileWithKey(pack.bricks, U'#');
    if (count == 0) {
        level.layout = CellGrid::made(5 * columns, 5 * (room / columns), [&](Cell cell) {
            return cell.column % 5 < 2 && cell.row % 5 < 2 ? steel : noTile;
        });
    }
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index * room / count, columns);
        const Vec2 place{(column + 0.35) * pitch, 24 - (row + 0.5) * pitch};
        level.groups.push_back({.id = std::to_string(index),
                                .layout = CellGrid(2, 2, {steel, steel, steel, steel}),
                                .x = place.x,
                                .y = place.y,
                                .spin = 40.0 + index % 7,
                                .path = pathThrough({place + Vec2(0.3 * pitch, 0)}),
                                .speed = pitch / 4});
    }
    return shot(pack, {14, 3}, {7, 12});
}

/// The two games take turns, so that a busy machine slows both alike.
void groups(benchmark::State& state, int fewer, int more)
{
    std::array games{gameWithGroups(fewer, more), gameWithGroups(more, more)};
    std::array<double, 2> seconds{};
    int64_t allocations = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (size_t which = 0; which < games.size(); ++which) {
            const int64_t before = allocationCount();
            const std::clock_t start = std::clock();
            for (int tick = 0; tick < 100'000; ++tick)
                games[which].step({});
            seconds[which] += double(std::clock() - start) / CLOCKS_PER_SEC;
            allocations += allocationCount() - before;
        }
    }
    state.counters["ns_fewer"] = 1e9 * seconds[0] / double(games[0].tick());
    state.counters["ns_more"] = 1e9 * seconds[1] / double(games[1].tick());
    state.counters["ratio"] = seconds[1] / seconds[0];
    state.counters["allocations"] = double(allocations);
}

BENCHMARK_CAPTURE(groups, 8_against_still, 0, 8)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(groups, 256_against_25, 25, 256)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace carom::test
