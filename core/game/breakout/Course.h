#pragma once

#include "core/game/Ball.h"
#include "core/level/Property.h"

namespace carom {

class Breakout;
struct Missile;

/// Where a ball or a missile is sure to be in the next ticks, if it touches nothing: near a
/// straight line. Its answers err only toward fewer ticks.
class Course {
public:
    Course(const Breakout& game, const Ball& ball);
    Course(const Breakout& game, const Missile& missile, int ticks);

    /// Clear of the walls, the bricks, the objects that stand still and, for a ball, zones' edges
    /// and portals.
    int ticksClearOfFixtures() const;
    /// Of those that count as clear of the fixtures.
    int ticksClearOfMovers(int most) const;
    /// Likewise, clear of the groups.
    int ticksClearOfGroups(int most) const;
    /// Likewise, over wherever the paddle may go.
    int ticksOverPaddle(int most) const;
    /// Likewise, clear of a paddle that stays between those places.
    int ticksClearOfPaddle(Interval places, int most) const;

private:
    const Breakout& m_game;
    const Ball* m_ball = nullptr;
    Vec2 m_from;
    Vec2 m_stride;
    double m_radius;
    int m_ticks;        ///< It looks no further.
    double m_stray = 0; ///< From the line, within those.
};

} // namespace carom
