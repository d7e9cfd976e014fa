#include "core/lab/balance/Balance.h"
#include "core/lab/generate/Generate.h"
#include "core/lab/generate/Look.h"
#include "core/lab/suggest/Suggest.h"
#include "editor/document/ShippedPacks.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace carom::test {
namespace {

SearchOptions onTwoCores(const Pack& pack)
{
    return {Trial::of(pack, pack.levels.front()), Difficulty::Normal, {.jobs = 2}};
}

/// Each is played once more, on seeds that the search never saw.
void countHits(benchmark::State& state, const Pack& pack, std::span<const Proposal> proposals)
{
    state.PauseTiming();
    for (const Proposal& proposal : proposals) {
        Trial trial = Trial::of(pack, proposal.level);
        trial.seed = 777'000;
        trial.games = 8000;
        const double miss = std::abs(playtest(trial, {})->winRate() - proposal.target);
        state.counters["within3Points"] += miss <= 0.03 ? 1 : 0;
        state.counters["worstMiss"] = std::max(state.counters["worstMiss"].value, miss);
    }
    state.ResumeTiming();
}

void balanceCampaign(benchmark::State& state)
{
    const Pack pack = shippedPack("campaign");
    const BalanceRequest request{*parseCurve("0.95:0.4", 10), *axesToBalance(pack, {})};
    for ([[maybe_unused]] const auto iteration : state)
        countHits(state, pack, balance(pack, request, onTwoCores(pack))->levels);
}

/// For that campaign level, easier if the second number is 0 and else harder.
void suggestSix(benchmark::State& state)
{
    const Pack pack = shippedPack("campaign");
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        countHits(state, pack,
                  suggest(pack, pack.levels[state.range(0) - 1],
                          {SuggestRequest::Wish(state.range(1))}, onTwoCores(pack),
                          [&](const Proposal& variant) {
                              if (variant.index == 0)
                                  state.counters["firstSeconds"] = double(clock.elapsed()) / 1000;
                          }));
    }
}

void generateTwelve(benchmark::State& state)
{
    const Pack pack = shippedPack("campaign");
    for ([[maybe_unused]] const auto iteration : state) {
        const Generated made =
            generate(pack, {*parseCurve("0.9:0.4", 12)}, onTwoCores(pack)).value();
        countHits(state, made.pack, made.levels);
        std::map<std::string, std::vector<double>> figures;
        for (const Proposal& proposal : made.levels) {
            const Look look(proposal.level.layout);
            figures["clearSeconds"].push_back(*proposal.after.medianSeconds);
            figures["likeNeighbours"].push_back(look.likeNeighbours);
            figures["loneBricks"].push_back(look.loneBricks);
            state.counters["mirrored"] += look.mirrored ? 1 : 0;
            for (int other = 0; other < proposal.index; ++other)
                state.counters["mostShared"] =
                    std::max(state.counters["mostShared"].value,
                             similarity(proposal.level.layout, made.levels[other].level.layout));
        }
        for (const auto& [name, values] : figures)
            state.counters[name] = *medianOf(values);
    }
}

BENCHMARK(balanceCampaign)->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);
BENCHMARK(suggestSix)
    ->ArgsProduct({benchmark::CreateDenseRange(1, 10, 1), {0, 1}})
    ->Unit(benchmark::kSecond)
    ->UseRealTime()
    ->Iterations(1);
BENCHMARK(generateTwelve)->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);

} // namespace
} // namespace carom::test
