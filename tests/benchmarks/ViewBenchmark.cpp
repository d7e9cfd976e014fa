#include "editor/art/Quality.h"

#include <QDeadlineTimer>
#include <QMap>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace carom::test {
namespace {

using Figures = QMap<QByteArray, double>;

/// Runs carom-probe on the display, with settings of its own.
Figures probe(benchmark::State& state, const QString& what, int64_t number)
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QT_QPA_PLATFORM");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(CAROM_PROBE, {what, QString::number(number)});
    process.waitForFinished(120'000);
    Figures figures;
    while (process.canReadLine()) {
        const QByteArrayList words = process.readLine().trimmed().split(' ');
        figures[words.front()] = words.back().toDouble();
    }
    if (figures.isEmpty())
        state.SkipWithError("carom-probe measured nothing. It needs a display with OpenGL.");
    return figures;
}

Figures framesAt(benchmark::State& state, Quality quality)
{
    return probe(state, QString::number(int(quality)), state.range(0));
}

void besideUsualQt3D(benchmark::State& state)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const Figures usual = probe(state, "usual", state.range(0));
        const Figures ours = framesAt(state, Quality::Low);
        state.counters["overUsual"] = usual["ms"] / ours["ms"];
        state.counters["overBricksAlone"] =
            probe(state, "bricks", state.range(0))["ms"] / ours["ms"];
        state.counters["msOurs"] = ours["ms"];
        state.counters["msUsual"] = usual["ms"];
        state.counters["megabytesUsual"] = usual["megabytes"];
    }
}

void frameByQuality(benchmark::State& state)
{
    for ([[maybe_unused]] const auto iteration : state) {
        for (const QualityChoice choice : qualityChoices) {
            if (choice)
                state.counters[keyOf(choice).toStdString()] = framesAt(state, *choice)["ms"];
        }
    }
}

/// With so many bricks, or with none the sample pack.
void wholeEditor(benchmark::State& state)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const auto started = double(QDeadlineTimer::current().deadline());
        const Figures editor = probe(state, "editor", state.range(0));
        state.counters["msToFirstFrame"] = editor["firstFrameAt"] - started;
        state.counters["idlePercent"] = editor["idlePercent"];
        state.counters["megabytes"] = editor["megabytes"];
    }
}

void campaignLevel(benchmark::State& state)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const Figures played = probe(state, "campaign", state.range(0));
        state.counters["framesASecond"] = played["framesASecond"];
        state.SetLabel(keyOf(Quality(int(played["quality"]))).toStdString());
    }
}

void once(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK(besideUsualQt3D)->Arg(2000)->Arg(10'000)->Apply(once);
BENCHMARK(frameByQuality)->Arg(200)->Apply(once);
BENCHMARK(wholeEditor)->Arg(0)->Arg(10'000)->Apply(once);
BENCHMARK(campaignLevel)->DenseRange(1, 10)->Apply(once);

} // namespace
} // namespace carom::test
