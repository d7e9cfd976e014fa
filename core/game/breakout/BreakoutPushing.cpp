#include "core/game/breakout/Breakout.h"

#include <cmath>

namespace carom {

/// Moves a solid as far along `way` as every ball in front of it can be pushed. `place(share)` puts
/// it there and returns it; `touch(ball, normal)` says whether it is still there after a touch.
/// It goes in steps that reach only a little way into the nearest ball, so it skips none.
template <typename Place, typename Touch>
void Breakout::push(double way, Place place, Touch touch)
{
    constexpr int mostSteps = 2048;
    const double radius = m_settings.ball.radius;
    double done = 0;
    Solid before = place(done);
    // A ball that was inside already is free to leave.
    const auto pushable = [&](const Ball& ball) {
        return !ball.held && before.separation(ball.position).distance > radius - deepOverlap;
    };

    for (int steps = 0; steps < mostSteps && done < 1; ++steps) {
        double stride = way + 2 * length(before.halfSize) + m_settings.field.height;
        for (const Ball& ball : m_balls) {
            if (pushable(ball))
                stride =
                    std::min(stride, before.separation(ball.position).distance - 0.75 * radius);
        }
        double next = way > stride ? std::min(1.0, done + stride / way) : 1;
        Solid after = place(next);
        for (int tries = 0; tries < 60 && before.travelTo(after) > stride + radius / 8; ++tries)
            after = place(next = (done + next) / 2);

        const auto shoveOf = [&](const Ball& ball) -> std::optional<Separation> {
            const auto [distance, normal] = after.separation(ball.position);
            if (distance > radius - contactSlop || !pushable(ball))
                return std::nullopt;
            return Separation{radius - distance, normal};
        };
        const auto isStuck = [&](const Ball& ball) {
            const auto shove = shoveOf(ball);
            return shove && firstContact({ball.position, shove->normal * shove->distance, radius},
                                         paddleIsSolid());
        };
        if (std::ranges::any_of(m_balls, isStuck)) {
            place(done);
            return;
        }
        for (Ball& ball : m_balls) {
            if (const auto shove = shoveOf(ball)) {
                ball.position += shove->normal * shove->distance;
                if (!touch(ball, shove->normal)) {
                    place(1);
                    return;
                }
            }
        }
        before = after;
        done = next;
    }
}

void Breakout::steerPaddle(const Input& input)
{
    const bool driven = (input.target || m_paddle.velocity != 0) && !has(Effect::Freeze);
    const double move = driven ? m_paddle.wantedMove(input.target, m_settings) : 0;
    if (has(Effect::Ghost) || m_vanished)
        hauntPaddle(std::abs(move) < 1e-9);
    movePaddle(move);
}

/// A ghost paddle vanishes at rest, and comes back once it moves and no ball is in its place.
void Breakout::hauntPaddle(bool resting)
{
    m_restTicks = resting && has(Effect::Ghost) ? m_restTicks + 1 : 0;
    const auto inTheWay = [&](const Ball& ball) {
        return !ball.held &&
               m_paddle.solid().separation(ball.position).distance < m_settings.ball.radius;
    };
    const bool rested = m_restTicks > 0 && double(m_restTicks) * tickSeconds >
                                               m_effects.amountOf(Effect::Ghost) - 1e-9;
    m_vanished = rested || (m_vanished && std::ranges::any_of(m_balls, inTheWay));
}

void Breakout::movePaddle(double move)
{
    const double from = m_paddle.centre.x;
    if (move == 0) {
        m_paddle.velocity = 0;
    } else if (m_vanished) {
        m_paddle.placeOn(m_track, from + move);
        m_paddle.velocity = move * ticksPerSecond;
    } else if (m_track.flat()) {
        const double clear = m_paddle.box().high.y + m_settings.ball.radius + deepOverlap;
        if (std::ranges::any_of(m_balls, [=](const Ball& ball) { return ball.position.y < clear; }))
            move = pushAlongLine(move);
        m_paddle.centre.x += move;
        m_paddle.velocity = move * ticksPerSecond;
    } else {
        carryPaddle(from + move, m_paddle.size.x);
        m_paddle.velocity = (m_paddle.centre.x - from) * ticksPerSecond;
    }
}

/// On a level line one sweep gives the exact push. Returns how far the paddle can go.
double Breakout::pushAlongLine(double move)
{
    const auto pushOf = [&](const Ball& ball) {
        return ball.held
                   ? std::nullopt
                   : sweepBox({ball.position, {-move, 0}, m_settings.ball.radius}, m_paddle.box());
    };

    // The paddle goes only as far as every ball in its way can be pushed.
    double share = 1;
    for (const Ball& ball : m_balls) {
        if (const auto touch = pushOf(ball)) {
            const double pushed = 1 - touch->fraction;
            if (const auto stop = firstContact(
                    {ball.position, {move * pushed, 0}, m_settings.ball.radius}, false))
                share = std::min(share, touch->fraction + pushed * stop->impact.fraction);
        }
    }
    move *= share;

    const Vec2 from = m_paddle.centre;
    for (Ball& ball : m_balls) {
        const auto touch = move == 0 ? std::nullopt : pushOf(ball);
        if (!touch)
            continue;
        if (ball.paddleTick < m_tick - 1) {
            m_paddle.centre.x += move * touch->fraction;
            bounce(ball, {*touch, Surface::Paddle}, tickTime());
            m_paddle.centre = from;
        }
        ball.paddleTick = m_tick;
        ball.position.x += move * (1 - touch->fraction);
    }
    return move;
}

void Breakout::resizePaddle()
{
    const double written = m_settings.paddle.width;
    const double widest = m_settings.field.width - (m_track.flat() ? 0 : m_paddle.size.y);
    Paddle wanted = m_paddle;
    wanted.size.x =
        std::min((written + m_extraWidth) * m_effects.widthFactor(), std::max(written, widest));
    if (wanted.size != m_paddle.size) {
        wanted.measureRoom(m_track, m_settings.field.width);
        carryPaddle(std::clamp(wanted.centre.x, wanted.leftmost, wanted.rightmost), wanted.size.x);
        m_paddle.measureRoom(m_track, m_settings.field.width);
        for (Ball& ball : m_balls) {
            if (ball.held)
                ball.position = heldPosition(ball.offset);
        }
    }
    m_resizing = wanted.size != m_paddle.size;
}

/// Takes the paddle along its track to `x`, and to that width, as far as the balls allow.
void Breakout::carryPaddle(double x, double width)
{
    const Vec2 from{m_paddle.centre.x, m_paddle.size.x};
    const Vec2 to{x, width};
    const auto place = [&](double share) {
        const Vec2 now = share == 1 ? to : from + (to - from) * share;
        m_paddle.placeOn(m_track, now.x);
        m_paddle.size.x = now.y;
        return m_paddle.solid();
    };
    const Vec2 start = m_paddle.centre;
    const double way = std::abs(x - from.x) + std::abs(width - from.y) / 2;
    place(1);
    // Most of the time no ball is anywhere near.
    const double reach = way + std::abs(m_paddle.centre.y - start.y) + from.y + m_paddle.size.y;
    if (!m_settings.paddle.enabled || !anyBallWithin(reach, start))
        return;
    push(way, place, [&](Ball& ball, Vec2 normal) {
        if (ball.paddleTick < m_tick - 1)
            bounce(ball, {{0, normal}, Surface::Paddle}, tickTime());
        ball.paddleTick = m_tick;
        return true;
    });
}

void Breakout::moveObjects()
{
    for (int index = 0; index < std::ssize(objects()); ++index) {
        const ObjectState& state = objects()[index];
        if (!state.present && state.returnsAt <= tickTime() + 1e-9 &&
            !anyBallWithin(objectInfo(index).radius + m_objects.stride(index), state.position)) {
            m_objects.respawn(index);
            m_events.add({.type = EventType::Respawn,
                          .time = tickTime(),
                          .position = state.position,
                          .object = index});
        }
        if (m_objects.stride(index) > 0)
            moveFloater(index);
    }
}

void Breakout::moveFloater(int index)
{
    const ObjectState& state = objects()[index];
    const double from = state.travelled;
    const double stride = m_objects.stride(index);
    if (!state.present || !anyBallWithin(objectInfo(index).radius + stride, state.position)) {
        m_objects.moveTo(index, from + stride);
        return;
    }
    const auto place = [&](double share) {
        m_objects.moveTo(index, from + stride * share);
        return m_objects.solid(index);
    };
    push(stride, place, [&](Ball& ball, Vec2 normal) {
        bounce(ball, {{0, normal}, Surface::Objects, index}, tickTime());
        return state.present;
    });
}

/// Whether any part of a ball is.
bool Breakout::anyBallWithin(double reach, Vec2 point) const
{
    reach += m_settings.ball.radius;
    return std::ranges::any_of(m_balls, [=](const Ball& ball) {
        return dot(ball.position - point, ball.position - point) <= reach * reach;
    });
}

} // namespace carom
