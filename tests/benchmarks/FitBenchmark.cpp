#include "core/formats/files/PackFile.h"
#include "core/lab/testers/Fitting.h"
#include "tests/core/support/Testing.h"

#include <benchmark/benchmark.h>

namespace carom::test {
namespace {

/// Fits a player to 50 games of the campaign's odd levels, played with skills drawn at random, and
/// compares the two on the even levels.
void fittedPlayer(benchmark::State& state)
{
    const Pack pack = loadPack(CAROM_SOURCE_DIR "/levels/campaign.carom").value().pack;
    Random random(7);
    std::array<double, 2> errors{};
    double worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        Skill unknown;
        for (const Property<Skill>& property : skillProperties())
            property.set(unknown, property.defaultValue * random.between(0.65, 1.35));
        std::vector<TesterGame> games;
        games.reserve(50);
        for (int game = 0; game < 50; ++game)
            games.push_back(testerGame(pack, game % 5 * 2, {"", unknown}, random.bits()));
        state.ResumeTiming();
        const Skill fitted = fitPlayer(games, 1, {}).value().skill;
        state.PauseTiming();
        const double before = errors[0];
        for (int level = 1; level < 10; level += 2) {
            const auto rateOf = [&](const Skill& skill) {
                return playtest({pack.withOnly(pack.levels[level]), {"", skill}}, {})->winRate();
            };
            const double real = rateOf(unknown);
            errors[0] += 100 * std::abs(rateOf(fitted) - real) / 5;
            errors[1] += 100 * std::abs(rateOf(casualSkill) - real) / 5;
        }
        worst = std::max(worst, errors[0] - before);
        state.ResumeTiming();
    }
    state.counters["points_off"] = {errors[0], benchmark::Counter::kAvgIterations};
    state.counters["casual_points_off"] = {errors[1], benchmark::Counter::kAvgIterations};
    state.counters["worst"] = worst;
}

BENCHMARK(fittedPlayer)->Unit(benchmark::kSecond)->UseRealTime()->Iterations(8);

} // namespace
} // namespace carom::test
