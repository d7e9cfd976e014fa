#include "editor/games/helix/TowerPreview.h"

#include "core/scene/Emitter.h"
#include "core/scene/Looks.h"
#include "core/scene/helix/TowerScene.h"

namespace carom {
namespace {

constexpr int64_t longestPreview = 12 * ticksPerSecond;
constexpr int dashes = 48;

void addHeightLine(Scene& scene, const Helix& game, double y)
{
    const double step = game.circumference() / dashes;
    for (int dash = 0; dash < dashes; ++dash)
        addLines(scene, {{dash * step, y}, {(dash + 0.5) * step, y}}, withAlpha(spreadColor, 0.7));
}

} // namespace

void addTowerPreview(Scene& scene, const Helix& level, const BallStart& start)
{
    const double radius = level.settings().ball.radius;
    Helix game = level;
    game.placeBall(start);
    Vec2 last = game.balls().front().position;
    scene.strokes.push_back(spot(Stroke::Style::Ring, last, pathColor, radius, 4));
    const auto goTo = [&](Vec2 to) {
        // The line breaks at the seam.
        if (std::abs(to.x - last.x) < game.circumference() / 2)
            addLines(scene, {last, to}, withAlpha(pathColor, 0.9), 1);
        last = to;
    };

    int bounces = 0;
    bool heightShown = false;
    while (bounces < scene.options.previewBounces && game.tick() < longestPreview &&
           game.outcome() == Outcome::Running) {
        const Ball before = game.balls().front();
        // It drops straight onto its first platform.
        game.step({.target = game.turn() + (bounces > 0 ? 90 : 0)});
        for (const Event& event : game.events()) {
            if (event.type != EventType::Bounce && event.type != EventType::Lost)
                continue;
            goTo(event.position);
            const bool lost = event.type == EventType::Lost;
            scene.strokes.push_back(
                spot(Stroke::Style::Ring, last, lost ? lossColor : pathColor, radius));
            if (lost)
                return;
            ++bounces;
        }
        const Ball& ball = game.balls().front();
        goTo(ball.position);
        if (before.velocity.y > 0 && ball.velocity.y <= 0 && !std::exchange(heightShown, true))
            addHeightLine(scene, game, std::max(before.position.y, ball.position.y));
    }
}

} // namespace carom
