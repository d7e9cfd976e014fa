#include "core/edits/helix/TowerEdits.h"
#include "core/lab/helix/TowerGenerator.h"
#include "core/players/helix/TowerPlayer.h"
#include "tests/core/support/Allocations.h"
#include "tests/core/support/Scenes.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace carom::test {
namespace {

/// The perfect player's way down a tower, played again without the player, and what its ticks cost.
class DescentMeter {
public:
    explicit DescentMeter(const Pack& pack) : m_start(pack, pack.levels[0], 1)
    {
        Helix game = m_start;
        for (TowerPlayer player; game.outcome() == Outcome::Running;)
            game.step(m_inputs.emplace_back(player.decide(game)));
    }

    void play()
    {
        // Many at a time, so that reading the clock costs a short tower no more than a tall one.
        std::vector<Helix> games(100'000 / m_inputs.size() + 1, m_start);
        const int64_t allocationsBefore = allocationCount();
        const std::clock_t start = std::clock();
        for (Helix& game : games) {
            for (const Input& input : m_inputs)
                game.step(input);
            m_ticks += double(game.tick());
        }
        m_seconds += double(std::clock() - start) / CLOCKS_PER_SEC;
        m_allocations += double(allocationCount() - allocationsBefore);
    }

    double nanosecondsPerTick() const { return 1e9 * m_seconds / m_ticks; }
    double allocationsPerTick() const { return m_allocations / m_ticks; }

private:
    Helix m_start;
    std::vector<Input> m_inputs;
    double m_ticks = 0;
    double m_seconds = 0;
    double m_allocations = 0;
};

/// The two towers take turns, so that a busy machine slows both alike.
void towerTick(benchmark::State& state)
{
    DescentMeter low(towerScene(20));
    DescentMeter tall(towerScene(500));
    for ([[maybe_unused]] const auto iteration : state) {
        low.play();
        tall.play();
    }
    state.counters["ns_20"] = low.nanosecondsPerTick();
    state.counters["ns_500"] = tall.nanosecondsPerTick();
    state.counters["ratio"] = tall.nanosecondsPerTick() / low.nanosecondsPerTick();
    state.counters["allocations_per_tick"] = low.allocationsPerTick() + tall.allocationsPerTick();
}

BENCHMARK(towerTick)->Unit(benchmark::kMillisecond);

/// With the perfect player's game that proves it.
void generatedTower(benchmark::State& state)
{
    Pack pack = helixScene("", {});
    TowerRecipe recipe{.floors = int(state.range(0))};
    for ([[maybe_unused]] const auto iteration : state) {
        ++recipe.seed;
        if (!generateTower(pack, 0, recipe))
            state.SkipWithError("no tower");
    }
}

BENCHMARK(generatedTower)->Arg(20)->Arg(500)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace carom::test
