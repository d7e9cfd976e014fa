#include "core/checks/breakout/reach/Climb.h"

#include "core/game/breakout/Loop.h"
#include "core/physics/Lattice.h"

namespace carom {
namespace {

/// The lowest that any part of the object ever is.
double bottomOf(const FieldObject& object)
{
    if (object.type == ObjectType::Barrier)
        return object.y - std::abs(object.halfSpan().y);
    return Loop(object.position(), object.path).bounds().low.y - object.radius;
}

bool feedsEnergy(const FieldObject& object, const Settings& settings)
{
    if (object.type == ObjectType::Zone)
        return object.gravity != Vec2(settings.gravity.x, settings.gravity.y);
    if (object.type == ObjectType::Portal)
        return !object.to.empty();
    return object.type == ObjectType::Floater && object.speed > 0 && !object.path.empty();
}

/// Whether there is, or may grow, something under `top` on which a ball can bounce without end.
bool hasPerch(const Pack& pack, const Level& level, const Settings& settings, double top)
{
    const auto lasts = [&](Tile tile) {
        return tile != noTile && pack.kind(tile).indestructible && !pack.kind(tile).deadly;
    };
    const Lattice lattice(settings, level.layout.columns(), level.layout.rows());
    const auto tiles = level.layout.tiles();
    for (int index = 0; index < std::ssize(tiles); ++index) {
        if (tiles[index] != noTile && !pack.kind(tiles[index]).grows.empty())
            return true;
        if (lasts(tiles[index]) && lattice.brickBox(lattice.cellOf(index)).low.y <= top)
            return true;
    }
    return !level.groups.empty() ||
           std::ranges::any_of(level.objects, [&](const FieldObject& object) {
               return object.isSolid() && bottomOf(object) <= top;
           });
}

} // namespace

Box overPaddle(const Settings& settings, const Path& path, double width, double lift)
{
    double low = path.empty() ? settings.paddle.y : path.front().at.y;
    double high = low;
    double slope = 0;
    for (size_t point = 1; point < path.size(); ++point) {
        const Vec2 stretch = path[point].at - path[point - 1].at;
        low = std::min(low, path[point].at.y);
        high = std::max(high, path[point].at.y);
        // A monotone spline is at most three times as steep as its chord.
        slope = std::max(slope, 3 * std::abs(stretch.y) / std::max(stretch.x, 1e-9));
    }
    const double rise = settings.paddle.height / 2 + lift;
    // A tilted paddle raises one end, and a wall pushes a waiting ball along its top.
    const double tilt = std::min(slope, 1.0) * width / 2 + 2 * rise * slope;
    const double middle = settings.field.width / 2;
    const double aside = settings.paddle.enabled || slope > 0 ? std::max(middle - lift, 0.0) : 0;
    const double ceiling = settings.field.height - lift;
    return {{middle - aside, std::min(low + rise - tilt, ceiling)},
            {middle + aside, std::min(high + rise + tilt, ceiling)}};
}

std::optional<double> climbLimit(const Pack& pack, const Level& level)
{
    const Settings settings = pack.settingsOf(level);
    const auto& ball = settings.ball;
    const auto moves = [](const BrickGroup& group) {
        return group.spin != 0 || !group.path.empty();
    };
    if (settings.gravity.y >= 0 || ball.acceleration > 0 ||
        std::ranges::any_of(level.groups, moves) || anyActionIs(level.triggers, ActionType::Set))
        return std::nullopt;
    const double speed = std::min(ball.speed, ball.maxSpeed);
    // Sideways gravity adds what a fall from wall to wall gives.
    const double energy = speed * speed / 2 + std::abs(settings.gravity.x) * settings.field.width;
    const double limit =
        overPaddle(settings, pack.paddlePathOf(level), settings.paddle.width, ball.radius).high.y -
        energy / settings.gravity.y;
    const bool fed = std::ranges::any_of(level.objects, [&](const FieldObject& object) {
        return feedsEnergy(object, settings) && bottomOf(object) <= limit + ball.radius;
    });
    if (fed || limit >= settings.field.height - ball.radius)
        return std::nullopt;
    return limit;
}

bool nudgeMayLift(const Pack& pack, const Level& level, double limit)
{
    const Settings settings = pack.settingsOf(level);
    if (settings.rules.stallSeconds == 0 || settings.field.floor == Floor::Wall)
        return false;
    const double radius = settings.ball.radius;
    if (settings.field.width <= 2 * radius || hasPerch(pack, level, settings, limit + radius))
        return true;

    // Only the second nudge lifts, so the ball would have to stay aloft until then. A side wall's
    // rule can check its rise or fall, but gravity has a whole crossing to act before the next.
    const double gravity = -settings.gravity.y;
    const double depth = std::max(limit, 0.0) + radius;
    const double fastest = std::min(std::sqrt(2 * gravity * depth), settings.ball.maxSpeed);
    const double crossing = (settings.field.width - 2 * radius) / fastest;
    const double slowest = std::min(gravity * crossing, fastest) / 2;
    return 2 * (depth / slowest + fastest / gravity) >= 2 * settings.rules.stallSeconds;
}

} // namespace carom
