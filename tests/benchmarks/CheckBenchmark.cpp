#include "core/checks/Checks.h"
#include "tests/core/support/Scenes.h"

#include <benchmark/benchmark.h>

namespace carom::test {
namespace {

/// A maze of so many cells a side, under gravity that keeps the ball from its upper part.
void levelChecks(benchmark::State& state)
{
    const int side = int(state.range(0));
    Random random(1);
    Layout layout(side, std::string(side, '.'));
    for (std::string& row : layout)
        std::ranges::generate(row, [&] { return "###..rrdxg"[random.below(10)]; });
    const Pack pack = arcadeScene("field.width=" + std::to_string(2 * side) +
                                      " field.height=" + std::to_string(side + 10) +
                                      " gravity.y=" + numberText(-200.0 / side),
                                  layout);
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(checkLevel(pack, pack.levels[0]));
    state.SetItemsProcessed(state.iterations() * side * side);
}

BENCHMARK(levelChecks)->Arg(14)->Arg(512)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace carom::test
