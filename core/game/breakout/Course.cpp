#include "core/game/breakout/Course.h"

#include "core/game/breakout/Breakout.h"

namespace carom {
namespace {

/// Far more than the rounding of some hundred additions in the largest field.
constexpr double roundingMargin = 1e-6;

} // namespace

Course::Course(const Breakout& game, const Ball& ball)
    : m_game(game), m_ball(&ball), m_from(ball.position), m_stride(ball.velocity * tickSeconds),
      m_radius(game.settings().ball.radius + roundingMargin), m_ticks(4 * ticksPerSecond)
{
    const Vec2 gravity = game.gravityIn(ball.zone);
    const double pull = std::abs(gravity.x) + std::abs(gravity.y) +
                        std::abs(game.settings().ball.acceleration) * game.m_effects.speedFactor();
    if (pull == 0)
        return;
    // Twice a parabola's, since the top speed may change the velocity by as much again.
    const double strayOfOne = pull * tickSeconds * tickSeconds;
    m_ticks = int(std::min(std::sqrt(m_radius / 2 / strayOfOne), 0.75 * ticksPerSecond));
    m_stray = strayOfOne * m_ticks * m_ticks;
}

Course::Course(const Breakout& game, const Missile& missile, int ticks)
    : m_game(game), m_from(missile.position), m_stride(missile.velocity * tickSeconds),
      m_radius(game.missileRadius() + roundingMargin), m_ticks(ticks)
{
}

int Course::ticksClearOfFixtures() const
{
    const Settings& settings = m_game.settings();
    const double radius = m_radius + m_stray;
    const Box room = Box{{}, {settings.field.width, settings.field.height}}.grown(-radius);
    double most = m_ticks;
    for (int axis = 0; axis < 2; ++axis) {
        if (m_from[axis] <= room.low[axis] || m_from[axis] >= room.high[axis])
            return 0;
        if (const double stride = m_stride[axis]; stride != 0)
            most =
                std::min(most, ((stride < 0 ? room.low : room.high)[axis] - m_from[axis]) / stride);
    }
    int ticks = int(most);

    // On a straight line, what it moves away from it never meets again.
    const bool straight = m_stray == 0;
    const auto sweep = [&] { return Sweep{m_from, m_stride * double(ticks), radius}; };
    if (const ObjectField& objects = m_game.objectField(); ticks > 0 && !objects.empty()) {
        if (m_ball) {
            const double grip = m_game.zoneGrip();
            if (objects.zoneAt(m_from, m_ball->zone, grip) != m_ball->zone)
                return 0;
            ticks = int(ticks *
                        objects.shareInSameZone({m_from, sweep().move, m_stray + roundingMargin},
                                                m_ball->zone, grip));
            if (!objects.gates().empty())
                ticks = int(ticks * objects.shareClearOfGates(
                                        {m_from, sweep().move, m_stray + roundingMargin}));
        }
        ticks = int(ticks * objects.shareClearOfFixtures(sweep(), straight));
    }
    const BrickWall& bricks = m_game.bricks();
    if (ticks == 0 || (!straight && bricks.overlaps(m_from, radius + roundingMargin)))
        return 0;
    const auto brick = bricks.firstImpact(sweep());
    return brick ? int(ticks * brick->impact.fraction) : ticks;
}

int Course::ticksOverPaddle(int most) const
{
    if (!m_game.settings().paddle.enabled)
        return most;
    const double top = m_game.track().sweptHeights(m_game.paddle().size).high;
    const double height = m_from.y - m_radius - m_stray - top;
    return height <= 0 ? 0 : int(height < -m_stride.y * most ? height / -m_stride.y : most);
}

int Course::ticksClearOfPaddle(Interval places, int most) const
{
    const Paddle& paddle = m_game.paddle();
    const PaddleTrack& track = m_game.track();
    const int ticks = std::min(most, m_ticks);
    const Sweep sweep{m_from, m_stride * double(ticks), m_radius + m_stray};
    Solid solid = paddle.solid();
    if (places.low != places.high) {
        // The upright box round all that it may cover.
        const double reach = (paddle.size.x + (track.flat() ? 0 : paddle.size.y)) / 2;
        const Box box{{places.low - reach, track.sweptHeights(paddle.size).low},
                      {places.high + reach, track.sweptTop(paddle.size, places.low, places.high)}};
        solid = {box.centre(), box.size() / 2.0};
    }
    if (solid.separation(m_from).distance <= sweep.radius)
        return 0;
    const auto impact = solid.impactOf(sweep);
    return impact ? int(ticks * impact->fraction) : ticks;
}

int Course::ticksClearOfMovers(int most) const
{
    // Whichever way a floater turns, it stays in a disc that grows by its stride with each tick. It
    // moves first, and so is one ahead.
    const ObjectField& objects = m_game.objectField();
    const double pace = dot(m_stride, m_stride);
    const double step = std::sqrt(pace);
    double ticks = std::min(most, m_ticks);
    for (const int index : objects.movers()) {
        const double stride = objects.stride(index);
        const double reach = objects.info(index).radius + m_radius + m_stray + stride;
        const Vec2 offset = m_from - objects.states()[index].position;
        const double gap = dot(offset, offset) - reach * reach;
        if (gap <= 0)
            return 0;
        if (const double near = reach + ticks * (step + stride); dot(offset, offset) > near * near)
            continue;
        const double approach = reach * stride - dot(offset, m_stride);
        const double spread = approach * approach - (pace - stride * stride) * gap;
        if (spread < 0)
            continue;
        if (const double closing = approach + std::sqrt(spread); gap < ticks * closing)
            ticks = gap / closing;
    }
    return int(ticks);
}

int Course::ticksClearOfGroups(int most) const
{
    const int ticks = std::min(most, m_ticks);
    if (m_game.groups().empty() || ticks <= 0)
        return most;
    const Sweep sweep{m_from, m_stride * double(ticks), m_radius + m_stray};
    return int(ticks * m_game.groups().shareSurelyClear(
                           m_game.bricks(), {sweep, m_game.time(), ticks * tickSeconds}));
}

} // namespace carom
