#include "editor/games/breakout/TrajectoryPreview.h"

#include "core/base/Trig.h"
#include "core/scene/Looks.h"

#include <glm/common.hpp>

namespace carom {
namespace {

constexpr int spreadPaths = 12;
constexpr QRgb blockedColor = 0xffff5c6c;

/// Fades toward the end, which is the least certain part.
void addPath(Scene& scene, const BallPath& path, QRgb color, double alpha, double pixels)
{
    double whole = 1e-9;
    for (size_t point = 1; point < path.points.size(); ++point)
        whole += distance(path.points[point - 1], path.points[point]);
    double flown = 0;
    for (size_t point = 1; point < path.points.size(); ++point) {
        if (std::ranges::count(path.jumps, point) > 0)
            continue;
        const Vec2 from = path.points[point - 1];
        const Vec2 to = path.points[point];
        scene.strokes.push_back({.from = from,
                                 .to = to,
                                 .color = withAlpha(color, alpha * (1 - 0.6 * flown / whole)),
                                 .pixels = pixels});
        flown += distance(from, to);
    }
}

} // namespace

BallStart TrajectoryPreview::start(const Game& level) const
{
    const auto& ball = level.settings().ball;
    const Vec2 field{level.settings().field.width, level.settings().field.height};
    const Vec2 margin = glm::min(Vec2(ball.radius), field / 2.0);
    const Vec2 position = m_position.value_or(level.balls().front().position);
    const Vec2 direction =
        m_direction.value_or(turned(up, (ball.launch.min + ball.launch.max) / 2));
    return {glm::clamp(position, margin, field - margin), direction * ball.speed};
}

std::vector<BallPath> previewPaths(const Game& level, const BallStart& ball, int bounces)
{
    if (level.insideBrick(ball.position))
        return {};
    const auto game = level.clone();
    game->placeBall(ball);
    return traceBall(*game, bounces, spreadPaths);
}

void TrajectoryPreview::addTo(Scene& scene, const Game& level) const
{
    const double radius = level.settings().ball.radius;
    const std::vector<BallPath> all =
        previewPaths(level, start(level), scene.options.previewBounces);
    for (size_t other = 1; other < all.size(); ++other)
        addPath(scene, all[other], spreadColor, 0.24, 0.6);
    if (!all.empty()) {
        addPath(scene, all.front(), pathColor, 0.95, 1);
        for (const Vec2 bounce : all.front().bounces)
            scene.strokes.push_back(spot(Stroke::Style::Ring, bounce, pathColor, radius));
    }

    const QRgb color = all.empty() ? blockedColor : pathColor;
    const Vec2 from = start(level).position;
    const Vec2 tip = arrowTip(level);
    scene.strokes.insert(scene.strokes.end(),
                         {{.from = from, .to = tip, .color = color, .pixels = 1.5},
                          spot(Stroke::Style::Disc, from, withAlpha(color, 0.45), radius),
                          spot(Stroke::Style::Ring, from, color, radius, 4),
                          spot(Stroke::Style::Disc, tip, color, 0, 6),
                          spot(Stroke::Style::Disc, tip, boardColor, 0, 2.5)});
}

std::vector<Handle> TrajectoryPreview::handles(const Game& level,
                                               const std::function<void()>& moved)
{
    const Vec2 from = start(level).position;
    const auto place = [this, moved](Vec2 to, bool /*snap*/) {
        m_position = to;
        moved();
    };
    const auto aim = [this, from, moved](Vec2 to, bool /*snap*/) {
        m_direction = directionOf(to - from, up);
        moved();
    };
    return {{from, place, Handle::Look::None, level.settings().ball.radius},
            {arrowTip(level), aim, Handle::Look::None}};
}

Vec2 TrajectoryPreview::arrowTip(const Game& level) const
{
    const auto& field = level.settings().field;
    const BallStart ball = start(level);
    const double reach = level.settings().ball.radius + std::max(field.width, field.height) * 0.11;
    return ball.position + directionOf(ball.velocity, m_direction.value_or(up)) * reach;
}

} // namespace carom
