#include "editor/document/Document.h"
#include "editor/document/ShippedPacks.h"
#include "editor/window/MainWindow.h"
#include "tests/benchmarks/StartQt.h"

#include <QListView>
#include <QScrollBar>

#include <benchmark/benchmark.h>

#include <ctime>

namespace carom::test {
namespace {

/// The whole window, on the campaign's levels over and over.
struct Browser {
    explicit Browser(size_t levels) : pack(shippedPack("campaign"))
    {
        const std::vector<Level> campaign = std::exchange(pack.levels, {});
        while (pack.levels.size() < levels)
            pack.levels.push_back(campaign[pack.levels.size() % campaign.size()]);
        window.document().reset(pack);
        window.show();
    }

    /// Up to the window being painted, in CPU time.
    void time(void (*act)(Browser&))
    {
        QApplication::processEvents();
        const std::clock_t start = std::clock();
        act(*this);
        QApplication::processEvents();
        milliseconds += 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC;
        ++turns;
    }

    Pack pack;
    MainWindow window{GlSupport::None};
    double milliseconds = 0;
    int turns = 0;
};

void openPack(Browser& browser)
{
    browser.window.document().reset({.levels = {{.layout = {1, 1}}}});
    browser.window.document().reset(browser.pack);
}

void paintBrick(Browser& browser)
{
    browser.window.document().edit("Paint", [&](Pack& pack) {
        const Cell cell;
        pack.levels[0].layout = pack.levels[0].layout.painted({&cell, 1}, Tile(browser.turns % 2));
    });
}

void scrollPage(Browser& browser)
{
    QScrollBar* bar = browser.window.findChild<QWidget*>("dock.levels")
                          ->findChild<QListView*>()
                          ->verticalScrollBar();
    bar->setValue((bar->value() + bar->pageStep()) % bar->maximum());
}

/// The two packs take turns, so that a busy machine slows both alike.
void levelBrowser(benchmark::State& state, void (*act)(Browser&))
{
    startQt();
    Browser few(20);
    Browser many(300);
    for ([[maybe_unused]] const auto iteration : state) {
        few.time(act);
        many.time(act);
    }
    state.counters["ms_20"] = few.milliseconds / few.turns;
    state.counters["ms_300"] = many.milliseconds / many.turns;
    state.counters["ratio"] = many.milliseconds / few.milliseconds;
}

BENCHMARK_CAPTURE(levelBrowser, open, openPack)->Unit(benchmark::kMillisecond)->Iterations(60);
BENCHMARK_CAPTURE(levelBrowser, paint, paintBrick)->Unit(benchmark::kMillisecond)->Iterations(60);
BENCHMARK_CAPTURE(levelBrowser, scroll, scrollPage)->Unit(benchmark::kMillisecond)->Iterations(60);

} // namespace
} // namespace carom::test
