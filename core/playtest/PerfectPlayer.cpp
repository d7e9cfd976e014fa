#include "core/playtest/PerfectPlayer.h"

namespace carom {
namespace {

constexpr int64_t horizonTicks = 12 * ticksPerSecond;
constexpr int aimsTried = 12;
constexpr int lungesTried = 16;

struct Forecast {
    std::optional<double> landingX; ///< Where the ball next comes down to the paddle's top.
    int hits = 0;                   ///< On breakable bricks, until then.
};

bool isReturn(const Event& event)
{
    return event.type == EventType::Bounce && event.surface == Surface::Paddle;
}

bool isUpwardReturn(const Event& event)
{
    return isReturn(event) && event.normal == up;
}

/// Runs `game` without its paddle, through the tick of the landing.
Forecast runToLanding(Breakout& game)
{
    const double line = game.paddle().box().high.y + game.settings().ball.radius;
    game.removePaddle();
    Forecast forecast;
    Vec2 from = game.balls().front().position;
    const auto moveTo = [&](Vec2 to) {
        if (!forecast.landingX && from.y >= line && to.y < line)
            forecast.landingX = from.x + (to.x - from.x) * (from.y - line) / (from.y - to.y);
        from = to;
    };

    const int64_t until = game.tick() + horizonTicks;
    while (!forecast.landingX && game.tick() < until && game.outcome() == Outcome::Running &&
           !game.balls().front().held) {
        game.step({});
        for (const Event& event : game.events()) {
            if (event.aboutBall())
                moveTo(event.position);
            if (event.type == EventType::Bounce && event.tile != noTile)
                forecast.hits += game.bricks().kind(event.tile).breakable() ? 1 : 0;
        }
        moveTo(game.balls().front().position);
    }
    return forecast;
}

/// How far the paddle can go from rest to rest.
double reachWithin(double seconds, const Settings& settings)
{
    double reach = settings.field.width;
    if (settings.paddle.maxSpeed > 0)
        reach = std::min(reach, settings.paddle.maxSpeed * seconds);
    if (settings.paddle.acceleration > 0)
        reach = std::min(reach, settings.paddle.acceleration * seconds * seconds / 4);
    return reach;
}

} // namespace

Input PerfectPlayer::Plan::inputFor(const Breakout& game) const
{
    // A paddle without limits could jump there, but gliding is easier to watch.
    const auto& paddle = game.settings().paddle;
    const double ticksLeft = double(tick - game.tick()) / 3;
    if (paddle.maxSpeed > 0 || paddle.acceleration > 0 || ticksLeft <= 1)
        return {x};
    const double now = game.paddle().centre.x;
    return {now + (x - now) / ticksLeft};
}

Input PerfectPlayer::decide(const Breakout& game)
{
    if (!game.settings().paddle.enabled || game.balls().front().held)
        return {.launch = true};
    if (planIsStale(game))
        makePlan(game);
    m_expectedTick = game.tick() + 1;
    m_retunings = game.retunings();
    return m_plan.inputFor(game);
}

bool PerfectPlayer::planIsStale(const Breakout& game) const
{
    return game.tick() != m_expectedTick || game.tick() >= m_planUntil ||
           game.retunings() != m_retunings || std::ranges::any_of(game.events(), isReturn);
}

void PerfectPlayer::makePlan(const Breakout& game)
{
    m_future = game;
    const auto landingX = runToLanding(*m_future).landingX;
    const int64_t landingTick = m_future->tick();
    m_plan = {landingX.value_or(game.paddle().centre.x), landingTick};
    m_planUntil = landingTick;
    if (!landingX)
        return;

    std::optional<double> best;
    for (int aim = 0; aim < aimsTried; ++aim) {
        const double across = (aim + m_random.between(0, 1)) / aimsTried - 0.5;
        const Plan plan{*landingX + across * 0.96 * game.paddle().size.x, landingTick};
        if (const auto rating = rate(game, plan); rating > best) {
            best = rating;
            m_plan = plan;
        }
    }
    if (best)
        return;
    const auto lunge = findLunge(game, *landingX, landingTick);
    m_plan = lunge.value_or(m_plan);
    m_planUntil = lunge ? m_future->tick() : (game.tick() + landingTick) / 2;
}

std::optional<PerfectPlayer::Plan> PerfectPlayer::findLunge(const Breakout& game, double landingX,
                                                            int64_t landingTick)
{
    const double side = landingX < game.paddle().centre.x ? -1 : 1;
    for (int step = 0; step <= lungesTried; ++step) {
        const Plan plan{landingX + side * game.settings().field.width * step / lungesTried,
                        landingTick};
        Breakout& future = *(m_future = game);
        while (future.tick() < landingTick + ticksPerSecond &&
               future.outcome() == Outcome::Running && !future.balls().front().held) {
            future.step(plan.inputFor(future));
            if (std::ranges::any_of(future.events(), isUpwardReturn))
                return plan;
        }
    }
    return std::nullopt;
}

std::optional<double> PerfectPlayer::rate(const Breakout& game, const Plan& plan)
{
    Breakout& future = *(m_future = game);
    while (future.tick() < plan.tick && future.outcome() == Outcome::Running)
        future.step(plan.inputFor(future));
    if (future.balls().front().held || !std::ranges::any_of(future.events(), isReturn))
        return std::nullopt;

    const Forecast next = runToLanding(future);
    const double seconds = double(future.tick() - plan.tick) * tickSeconds;
    const double distance = std::abs(next.landingX.value_or(plan.x) - plan.x);
    const bool reachable =
        distance <= reachWithin(seconds, game.settings()) + game.paddle().size.x / 4;
    // Chance decides between returns that do the same damage, so that the aim keeps varying.
    const double rating = (next.hits + m_random.between(0, 0.1)) / (seconds + 2);
    return reachable ? rating : -distance;
}

} // namespace carom
