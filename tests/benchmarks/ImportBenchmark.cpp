#include "core/formats/qt/Formats.h"
#include "tests/core/support/Files.h"
#include "tests/core/support/RealSets.h"

#include <QTemporaryDir>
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

/// A folder with so many copies of a small file.
void openFolder(benchmark::State& state, const char* extension, const std::string& text)
{
    const QTemporaryDir folder;
    for (int64_t index = 0; index < state.range(0); ++index)
        writeFile(folder.filePath(QString("level%1.%2").arg(index).arg(extension)), text.c_str());
    openFile(state, folder.path().toStdString());
}

/// A spaced grid of 14 by 8, under a title and its size.
std::string textLevel()
{
    std::string text = "A level\n14 8\n";
    for (int cell = 0; cell < 14 * 8; ++cell)
        text += std::to_string(cell * cell % 7) + (cell % 14 == 13 ? '\n' : ' ');
    return text;
}

/// One text with so many levels.
void openText(benchmark::State& state)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("levels.txt"),
              QByteArray::fromStdString(textLevel()).repeated(state.range(0)));
    openFile(state, folder.filePath("levels.txt").toStdString());
}

/// The same number of bricks as objects, with that text before, between and after their places.
std::string listedLevel(const char* start, const char* before, const char* between,
                        const char* after, const char* end)
{
    std::string text = start;
    for (int cell = 0; cell < 14 * 8; ++cell)
        text += before + std::to_string(cell % 14 * 32) + between + std::to_string(cell / 14 * 16) +
                after;
    return text.substr(0, text.size() - 1) + end;
}

void tenfold(benchmark::internal::Benchmark* run)
{
    run->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
}

void upToTheLimit(benchmark::internal::Benchmark* run)
{
    run->Arg(100)->Arg(500)->Arg(2000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(openFile, longestLBreakoutSet, longestSet)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openLevels, lbreakout, longestSet)->Apply(upToTheLimit);
BENCHMARK_CAPTURE(openLevels, kbreakout, kbreakoutSet())->Apply(upToTheLimit);
BENCHMARK(openText)->Apply(tenfold);
BENCHMARK_CAPTURE(openFolder, text, "txt", textLevel())->Apply(tenfold);
BENCHMARK_CAPTURE(openFolder, json, "json",
                  listedLevel(R"({"bricks": [)", R"({"x": )", R"(, "y": )", R"(, "type": "red"},)",
                              "]}"))
    ->Apply(tenfold);
BENCHMARK_CAPTURE(
    openFolder, tiled, "tmx",
    listedLevel(
        "<map orientation='orthogonal' width='28' height='30' tilewidth='16' tileheight='16'><objectgroup name='bricks'>",
        "<object width='32' height='16' x='", "' y='", "'/>\n", "</objectgroup></map>"))
    ->Apply(tenfold);

} // namespace
} // namespace carom::test
