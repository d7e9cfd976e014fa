#pragma once

#include "core/game/breakout/Breakout.h"

namespace carom {

/// A ball coming down to where the paddle's top could be.
struct Landing {
    int ball = 0;
    double x = 0;     ///< For the paddle's centre, to take it in the middle.
    int64_t tick = 0; ///< The first one after it.
};

struct Forecast {
    std::optional<Landing> landing;
    double damage = 0;      ///< Done to bricks on the way; a hit counts 1.
    double nearestGoal = 0; ///< How close it came to one: 1 is at it, and 0 is none at all.
    bool lost = false;      ///< The ball that was followed, or else the life.
};

bool endsLife(std::span<const Event> events);

/// Looks ahead by playing a game on without its paddle.
class Forecaster {
public:
    /// Notes the level's goals and dangers.
    void survey(const Breakout& game);
    bool sawDeadlyBricks() const { return m_deadly; }

    /// Steps `game` through the tick in which that ball lands; without one, in which any does.
    Forecast runToLanding(Breakout& game, std::optional<int> ball) const;

private:
    std::vector<Vec2> m_goals;
    bool m_deadly = false;
};

} // namespace carom
