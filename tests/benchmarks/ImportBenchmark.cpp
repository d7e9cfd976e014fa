#include "core/formats/qt/Formats.h"
#include "tests/core/support/RealSets.h"

#include <QTemporaryFile>

#include <benchmark/benchmark.h>

#include <malloc.h>

namespace carom::test {
namespace {

constexpr const char* longestSet =
    CAROM_SOURCE_DIR "/build/games/usr/share/games/lbreakouthd/levels/AllNighter";
constexpr const char* missing = "the games' level files are missing; ./dev bench fetches them";

double heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
}

/// Time and memory are given per level, so that they stay level if the totals grow in line.
void openFile(benchmark::State& state, const std::string& path)
{
    const double before = heapBytes();
    const auto opened = openPack(path);
    const double held = heapBytes() - before;
    if (!opened) {
        state.SkipWithError(missing);
        return;
    }
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(openPack(path));
    const auto levels = double(opened->pack.levels.size());
    state.counters["levels"] = levels;
    state.counters["bytesPerLevel"] = held / levels;
    state.counters["timePerLevel"] = {levels, benchmark::Counter::kIsIterationInvariantRate |
                                                  benchmark::Counter::kInvert};
}

/// The game's own levels over and over, in its format.
void openLevels(benchmark::State& state, const QString& source)
{
    auto opened = openPack(source.toStdString());
    QTemporaryFile file;
    if (!opened || !file.open()) {
        state.SkipWithError(missing);
        return;
    }
    const std::vector<Level> real = std::exchange(opened->pack.levels, {});
    constexpr int sample = 20; // Few enough that every size is the same mix.
    for (int64_t index = 0; index < state.range(0); ++index)
        opened->pack.levels.push_back(real.at(index % sample));
    const std::string path = file.fileName().toStdString();
    file.write(opened->format->write(opened->pack, {path})->files.at(0).bytes.c_str());
    file.flush();
    openFile(state, path);
}

void upToTheLimit(benchmark::internal::Benchmark* run)
{
    run->Arg(100)->Arg(500)->Arg(2000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(openFile, longestLBreakoutSet, longestSet)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openLevels, lbreakout, longestSet)->Apply(upToTheLimit);
BENCHMARK_CAPTURE(openLevels, kbreakout, kbreakoutSet())->Apply(upToTheLimit);

} // namespace
} // namespace carom::test
