#include "core/scene/RetuningPreview.h"

#include "core/scene/Looks.h"

namespace carom {
namespace {

constexpr int ticksAhead = 3 * ticksPerSecond;
constexpr size_t mostBalls = 4;

void addFuture(Scene& scene, Game& game, const Recording& recording, Rgba color, bool dashed)
{
    std::map<int, Vec2> ends;
    for (const Ball& ball : game.balls().first(std::min(game.balls().size(), mostBalls)))
        ends[ball.id] = ball.position;
    for (int tick = 0; tick < ticksAhead && game.outcome() == Outcome::Running; ++tick) {
        game.step(recording.inputAt(game.tick()));
        const auto goTo = [&](int ball, Vec2 to) {
            const auto end = ends.find(ball);
            if (end == ends.end())
                return;
            // The line breaks at a tower's seam.
            if ((!dashed || tick % 6 < 3) &&
                (!scene.projection || std::abs(to.x - end->second.x) < scene.board.size().x / 2))
                addLines(scene, {end->second, to}, withAlpha(color, 1 - 0.6 * tick / ticksAhead),
                         1.1);
            end->second = to;
        };
        for (const Event& event : game.events()) {
            if (event.type == EventType::Bounce || event.type == EventType::Lost)
                goTo(event.ball, event.position);
            if (event.type == EventType::Lost)
                ends.erase(event.ball);
            if (event.type == EventType::Teleport && ends.contains(event.ball))
                ends[event.ball] = event.position;
        }
        for (const Ball& ball : game.balls())
            goTo(ball.id, ball.position);
    }
}

} // namespace

void addRetuningPreview(Scene& scene, const Recording& recording, const Pack& tuning)
{
    addFuture(scene, *recording.game().clone(), recording, spreadColor, true);
    const auto retuned = recording.game().clone();
    retuned->retune(tuning, tuning.levels.front());
    addFuture(scene, *retuned, recording, pathColor, false);
}

} // namespace carom
