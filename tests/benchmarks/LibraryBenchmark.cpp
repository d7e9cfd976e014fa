#include "core/formats/files/PackFile.h"
#include "core/game/GameList.h"
#include "core/players/Player.h"
#include "tests/core/api/Owned.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace carom::test {
namespace {

/// The same inputs through the shared library and in C++, by turns, on each level of a pack.
void cLibrary(benchmark::State& state, const std::string& name)
{
    using Clock = std::chrono::steady_clock;
    const Pack pack = loadPack(CAROM_SOURCE_DIR "/levels/" + name + ".carom").value().pack;
    const auto handle = handleOf(pack);
    std::chrono::duration<double, std::nano> inCpp{};
    std::chrono::duration<double, std::nano> inC{};
    double ticks = 0;
    for (uint64_t seed = 0; [[maybe_unused]] const auto iteration : state) {
        const int level = int(++seed % pack.levels.size());
        const auto game = makeGame(pack, pack.levels[level], seed);
        const auto player = makePlayer("expert", game->settings().mode, seed);
        std::vector<Input> inputs;
        for (const auto played = game->clone(); hasTimeLeft(*played, 60);)
            played->step(inputs.emplace_back(player->decide(*played)));
        const Owned same = carom_game_new(handle, level + 1, seed);

        const auto start = Clock::now();
        for (const Input& input : inputs)
            game->step(input);
        const auto between = Clock::now();
        for (const Input& input : inputs)
            carom_game_step(same, input.target.value_or(NAN), input.launch ? 1 : 0);
        inC += Clock::now() - between;
        inCpp += between - start;
        ticks += double(inputs.size());
        if (carom_game_hash(same) != game->hash())
            state.SkipWithError("The games differ.");
    }
    state.counters["ns_cpp"] = inCpp.count() / ticks;
    state.counters["ns_c"] = inC.count() / ticks;
    state.counters["ratio"] = inC / inCpp;
}

BENCHMARK_CAPTURE(cLibrary, campaign, "campaign")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cLibrary, towers, "towers")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace carom::test
