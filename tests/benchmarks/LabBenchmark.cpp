#include "editor/document/Document.h"
#include "editor/document/ShippedPacks.h"
#include "editor/panels/playtest/Lab.h"
#include "tests/benchmarks/StartQt.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace carom::test {
namespace {

/// From an edit of a campaign level to the first win rates of all three players.
void firstEstimate(benchmark::State& state)
{
    startQt();
    Document document;
    document.reset(shippedPack("campaign"));
    document.setLevelIndex(4);
    Lab lab(document);
    lab.setWanted(Lab::View::Level, true);
    int edits = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        document.edit("Edit", [&](Pack& pack) {
            pack.levels[4].overrides[&setting("gravity.x")] = ++edits * 1e-6;
        });
        while (lab.results().games.empty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// 1,000 games of that campaign level by the casual player, on two cores and on one.
void thousandGames(benchmark::State& state)
{
    const Pack pack = shippedPack("campaign");
    const Trial trial = Trial::of(pack, pack.levels[state.range(0) - 1]);
    const auto secondsOn = [&](int jobs) {
        QElapsedTimer clock;
        clock.start();
        benchmark::DoNotOptimize(playtest(trial, {.jobs = jobs}));
        return double(clock.nsecsElapsed()) / 1e9;
    };
    for ([[maybe_unused]] const auto iteration : state) {
        const double onTwo = secondsOn(2);
        state.SetIterationTime(onTwo);
        state.counters["overOneCore"] = secondsOn(1) / onTwo;
    }
}

BENCHMARK(firstEstimate)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(thousandGames)
    ->DenseRange(1, 10)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(1);

} // namespace
} // namespace carom::test
