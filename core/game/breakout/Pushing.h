#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Contacts.h"
#include "core/game/breakout/Stalls.h"

namespace carom {

/// How the paddle and floaters shove the balls in their way.
class Pushing {
public:
    enum class Pusher { Paddle, Floater };

    template <typename Place, typename Touch>
    static void push(Breakout& game, Pusher pusher, double way, Place place, Touch touch);
    static bool anyBallWithin(const Breakout& game, double reach, Vec2 point);
};

/// Moves a solid as far along `way` as every ball in front of it can be pushed. `place(share)` puts
/// it there and returns it; `touch(ball, normal)` says whether it is still there after a touch.
/// It goes in steps that reach only a little way into the nearest ball, so it skips none.
template <typename Place, typename Touch>
void Pushing::push(Breakout& game, Pusher pusher, double way, Place place, Touch touch)
{
    constexpr int mostSteps = 2048;
    const double radius = game.m_settings.ball.radius;
    double done = 0;
    Solid before = place(done);
    // A ball that was inside already is free to leave.
    const auto pushable = [&](const Ball& ball) {
        const bool slipsThrough = ball.slipping && pusher == Pusher::Floater;
        return !ball.held && !slipsThrough &&
               before.separation(ball.position).distance > radius - deepOverlap;
    };

    for (int steps = 0; steps < mostSteps && done < 1; ++steps) {
        double stride = way + 2 * length(before.halfSize) + game.m_settings.field.height;
        for (const Ball& ball : game.m_balls) {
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
            return shove &&
                   Contacts::first(game, {ball.position, shove->normal * shove->distance, radius},
                                   game.paddleIsSolid(), true, {.passed = &ball.slipsThrough});
        };
        if (const auto stuck = std::ranges::find_if(game.m_balls, isStuck);
            stuck != game.m_balls.end()) {
            if (pusher == Pusher::Floater)
                Stalls::noteSqueeze(game, *stuck);
            place(done);
            return;
        }
        for (Ball& ball : game.m_balls) {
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

/// Whether any part of a ball is.
inline bool Pushing::anyBallWithin(const Breakout& game, double reach, Vec2 point)
{
    reach += game.m_settings.ball.radius;
    return std::ranges::any_of(game.m_balls, [=](const Ball& ball) {
        return dot(ball.position - point, ball.position - point) <= reach * reach;
    });
}

} // namespace carom
