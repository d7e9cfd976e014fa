#include "core/game/breakout/BallRules.h"

#include "core/base/Trig.h"
#include "core/game/breakout/Breakout.h"
#include "core/game/breakout/Stalls.h"

#include <bit>

namespace carom {

void BallRules::serve(Breakout& game)
{
    game.m_balls.assign(1, Ball{.position = heldPosition(game, 0), .held = true});
    m_gainedSpeed = 0;
}

void BallRules::launch(Breakout& game, Ball& ball)
{
    if (ball.release == Vec2(0)) {
        const auto [min, max] = game.m_settings.ball.launch;
        const double angle = game.m_random.between(min, max);
        ball.velocity =
            turned(game.m_paddle.normal, angle * game.m_random.sign()) * paddleSpeed(game);
    } else {
        ball.velocity = Frame{game.m_paddle.normal}.toField(ball.release) * paddleSpeed(game);
        ball.release = {};
    }
    ball.held = false;
    Stalls::noteProgress(game, ball);
    game.report(EventType::Launch, ball, game.tickTime());
}

void BallRules::accelerate(Breakout& game)
{
    if (const auto gain = gainSpeed(game, 1)) {
        for (Ball& ball : game.m_balls)
            ball.velocity = faster(ball.velocity, *gain, game.m_settings.ball.maxSpeed);
    }
}

std::optional<double> BallRules::gainSpeed(const Breakout& game, int ticks)
{
    if (game.has(Effect::TopSpeed) || game.has(Effect::BaseSpeed) ||
        std::ranges::all_of(game.m_balls, &Ball::held))
        return std::nullopt;
    const double gain = game.m_settings.ball.acceleration * tickSeconds;
    for (int tick = 0; tick < ticks; ++tick)
        m_gainedSpeed += gain;
    return gain * game.m_effects.speedFactor();
}

double BallRules::paddleSpeed(const Breakout& game) const
{
    const auto& ball = game.m_settings.ball;
    const double plain = game.has(Effect::TopSpeed)
                             ? ball.maxSpeed
                             : ball.speed + (game.has(Effect::BaseSpeed) ? 0 : m_gainedSpeed);
    return std::min(plain * game.m_effects.speedFactor(), ball.maxSpeed);
}

Vec2 BallRules::heldPosition(const Breakout& game, double offset)
{
    const double radius = game.m_settings.ball.radius;
    const double half = game.m_paddle.size.x / 2;
    const Vec2 wanted = game.m_paddle.pointOver(std::clamp(offset, -half, half), radius);
    // A wall pushes it along the paddle's top.
    const double x = betweenWalls(wanted.x, 2 * radius, game.m_settings);
    const double y = wanted.y - (x - wanted.x) * game.m_paddle.normal.x / game.m_paddle.normal.y;
    return {x, std::min(y, game.m_settings.field.height - radius)};
}

/// There is room for it.
Ball& BallRules::add(Breakout& game, Ball ball)
{
    static_assert(Breakout::maxBalls <= 64);
    uint64_t taken = 0;
    for (const Ball& other : game.m_balls)
        taken |= uint64_t{1} << other.id;
    ball.id = std::countr_one(taken);
    return game.m_balls.emplace_back(ball);
}

void BallRules::split(Breakout& game, int into)
{
    const double spread = std::min(25.0, 360.0 / into);
    const size_t count = game.m_balls.size();
    // Turn by turn, so that all balls get their share when the room runs out.
    for (int copy = 1; copy < into; ++copy) {
        const int places = copy % 2 == 1 ? (copy + 1) / 2 : -copy / 2;
        for (size_t index = 0; index < count && !game.m_balls.full(); ++index) {
            if (game.m_balls[index].held)
                continue;
            Ball& ball = add(game, game.m_balls[index]);
            ball.velocity = turned(ball.velocity, spread * places);
            game.report(EventType::Launch, ball, game.tickTime());
        }
    }
}

} // namespace carom
