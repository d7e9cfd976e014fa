#include "editor/play/PlaySession.h"
#include "tests/core/support/Scenes.h"

#include <benchmark/benchmark.h>

namespace carom::test {
namespace {

/// All of a frame at 60 Hz but the drawing: two ticks, the particles, and the scene.
void wholeFrame(benchmark::State& state)
{
    constexpr size_t leastParticles = 5000;
    const Pack pack = crowdedScene();
    PlaySession session(gameOf(pack, 1));
    session.grant(1);
    const auto player = makePlayer("idle", GameMode::Breakout, 1);
    // On top of the game's own trails and sparks.
    Particles extra;
    Scene scene;
    for ([[maybe_unused]] const auto iteration : state) {
        session.advance(1.0 / 60, *player);
        extra.advance(1.0 / 60);
        extra.burst({}, int(leastParticles - extra.count()), 5);
        scene.actors.clear();
        scene.strokes.clear();
        session.draw(scene, false);
        extra.addTo(scene);
    }
    if (session.game().outcome() != Outcome::Running || session.game().balls().size() < 64)
        state.SkipWithError("The crowd did not last, so the frames were too cheap");
    state.counters["strokes"] = double(scene.strokes.size());
    state.counters["balls"] = double(session.game().balls().size());
    state.counters["objects"] =
        double(dynamic_cast<const Breakout&>(session.game()).objects().size());
    state.counters["particles"] = double(extra.count() + session.particleCount());
}

/// The same of a tower. What the renderer has to draw is counted as `pieces`.
void towerFrame(benchmark::State& state)
{
    const Pack pack = towerScene(int(state.range(0)));
    PlaySession session(Helix(pack, pack.levels[0], 1));
    const auto player = makePlayer("idle", GameMode::Helix, 1);
    Scene scene;
    scene.options.editing = false;
    for ([[maybe_unused]] const auto iteration : state) {
        session.advance(1.0 / 60, *player);
        scene.actors.clear();
        scene.strokes.clear();
        session.draw(scene, false);
    }
    state.counters["pieces"] = double(scene.fixtures.size() + scene.actors.size());
}

BENCHMARK(towerFrame)->Arg(20)->Arg(500)->Unit(benchmark::kMicrosecond);
BENCHMARK(wholeFrame)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace carom::test
