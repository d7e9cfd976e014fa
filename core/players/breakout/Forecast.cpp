#include "core/players/breakout/Forecast.h"

#include "core/players/breakout/PicturedBall.h"

#include <array>

namespace carom {
namespace {

/// Follows each ball over the line on which the paddle's top could meet it.
class LandingWatch {
public:
    LandingWatch(const Breakout& game, std::optional<int> ball) : m_game(game), m_ball(ball)
    {
        for (const Ball& each : game.balls())
            m_last[each.id] = {each.position, heightOverPaddle(game, each.position)};
    }

    const std::optional<Landing>& landing() const { return m_landing; }

    void moveTo(int ball, Vec2 position, bool launched = false)
    {
        if (m_landing || ball != m_ball.value_or(ball))
            return;
        const Place from = m_last[ball];
        const double height = heightOverPaddle(m_game, position);
        m_last[ball] = {position, height};
        if (launched || from.height < 0 || height >= 0)
            return;
        const double x =
            from.position.x + (position.x - from.position.x) * from.height / (from.height - height);
        m_landing = {ball, x - m_game.track().normalAt(x).x * restingHeight(), m_game.tick()};
    }

private:
    struct Place {
        Vec2 position;
        double height;
    };

    double restingHeight() const
    {
        return m_game.paddle().size.y / 2 + m_game.settings().ball.radius;
    }

    const Breakout& m_game;
    std::optional<int> m_ball;
    std::array<Place, Breakout::maxBalls> m_last{};
    std::optional<Landing> m_landing;
};

double damageOf(const Event& event, const Breakout& game)
{
    const BrickWall& bricks = game.bricks();
    if (event.type == EventType::Trigger) {
        // What a ball sets off for the first time is mostly a step forward.
        const Trigger& fired = game.triggers().info(event.trigger);
        return fired.repeat || fired.when.event == TriggerEvent::Time ? 0 : 3;
    }
    if (event.object >= 0 && event.type == EventType::Bounce)
        return game.objectInfo(event.object).needed ? 1 : 0;
    if (event.tile == noTile || !bricks.kind(event.tile).breakable())
        return 0;
    // Hits on a brick that heals are wasted unless the last one follows soon.
    if (event.type == EventType::Break)
        return bricks.kind(event.tile).heals > 0 ? 3 : 0.5;
    return event.type == EventType::Bounce ? 1 : 0;
}

} // namespace

bool endsLife(std::span<const Event> events)
{
    return std::ranges::find(events, EventType::LifeLost, &Event::type) != events.end();
}

void Forecaster::survey(const Breakout& game)
{
    constexpr size_t mostGoals = 16;
    const BrickWall& bricks = game.bricks();
    m_goals.clear();
    m_deadly = false;
    if (std::ranges::none_of(bricks.kinds(),
                             [](const auto& kind) { return kind.goal || kind.deadly; }))
        return;
    for (int index = 0; index < std::ssize(bricks.allTiles()); ++index) {
        if (bricks.allTiles()[index] == noTile)
            continue;
        m_deadly = m_deadly || bricks.kindAt(index).deadly;
        if (bricks.kindAt(index).goal && m_goals.size() < mostGoals)
            m_goals.push_back(game.placementOfCell(index, game.time()).centre);
    }
}

Forecast Forecaster::runToLanding(Breakout& game, std::optional<int> ball) const
{
    game.removePaddle();
    LandingWatch watch(game, ball);
    Forecast forecast;
    const int64_t until = game.tick() + int64_t{m_deadly ? 60 : 12} * ticksPerSecond;
    while (!watch.landing() && !forecast.lost && game.tick() < until &&
           game.outcome() == Outcome::Running) {
        game.step({.launch = true});
        for (const Event& event : game.events()) {
            if (event.aboutBall())
                watch.moveTo(event.ball, event.position,
                             event.type == EventType::Launch || event.type == EventType::Teleport);
            forecast.damage += damageOf(event, game);
            forecast.lost = forecast.lost || event.type == EventType::LifeLost ||
                            (event.type == EventType::Lost && event.ball == ball);
        }
        for (const Ball& each : game.balls()) {
            if (!forecast.lost)
                watch.moveTo(each.id, each.position);
            for (const Vec2 goal : m_goals)
                forecast.nearestGoal =
                    std::max(forecast.nearestGoal, 1 / (1 + distance(goal, each.position)));
        }
    }
    forecast.lost = forecast.lost || game.outcome() == Outcome::Lost;
    forecast.landing = watch.landing();
    // A fast ball lands and is lost within one tick.
    forecast.lost = forecast.lost && !forecast.landing;
    return forecast;
}

} // namespace carom
