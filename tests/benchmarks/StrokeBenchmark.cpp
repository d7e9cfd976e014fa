#include "core/base/Random.h"
#include "core/edits/PackEdits.h"
#include "core/edits/SettingEdits.h"
#include "editor/grid/GridView.h"
#include "editor/window/MainWindow.h"
#include "editor/workspace/Workspace.h"
#include "tests/benchmarks/StartQt.h"
#include "tests/support/Memory.h"

#include <benchmark/benchmark.h>

namespace carom::test {
namespace {

constexpr int side = 200;

Pack fullGrid()
{
    Pack pack = newPack();
    pack.levels[0].layout =
        CellGrid::made(side, side, [](Cell cell) { return Tile(2 + cell.row / 8 % 4); });
    changeSetting(pack, 0, setting("field.width"), 2 * side, Scope::Pack);
    changeSetting(pack, 0, setting("field.height"), 1.5 * side, Scope::Pack);
    return pack;
}

/// From a move of the pointer to the whole window being painted, as a share of a frame at 60 Hz.
void strokeToScreen(benchmark::State& state)
{
    startQt();
    MainWindow window(GlSupport::None);
    window.document().reset(fullGrid());
    window.show();
    QApplication::processEvents();
    bool drawn = false;
    QObject::connect(&window.workspace(), &Workspace::frameDrawn, [&] { drawn = true; });
    Toolbox& tools = window.workspace().tools();
    tools.press({});
    int step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        step += 3;
        tools.moveTo({step % side, step / side % side}, {});
        drawn = false;
        while (!drawn)
            QApplication::processEvents();
    }
    tools.release();
    state.counters["frames"] = {double(state.iterations()) / 60,
                                benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

/// Strokes of 40 cells each.
void undoSteps(benchmark::State& state)
{
    startQt();
    for ([[maybe_unused]] const auto iteration : state) {
        Document document;
        document.reset(fullGrid());
        const Canvas canvas(document);
        Random random(1);
        const double before = heapMegabytes();
        while (document.undoStack().count() < 10'000) {
            const Cell from{int(random.bits() % (side - 40)), int(random.bits() % side)};
            canvas.paint("Paint", Canvas::dabsOf(cellsAlong(from, from + Cell{39, 0}),
                                                 Tile(random.bits() % 9)));
        }
        state.counters["megabytes"] = heapMegabytes() - before;
    }
}

BENCHMARK(strokeToScreen)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(undoSteps)->Unit(benchmark::kMillisecond)->Iterations(1);

} // namespace
} // namespace carom::test
