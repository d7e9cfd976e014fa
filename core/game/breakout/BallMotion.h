#pragma once

#include "core/game/Ball.h"

#include <optional>

namespace carom {

class Breakout;
class GroupContacts;

/// Carries the balls through a tick, from one contact to the next.
class BallMotion {
public:
    /// `clear` has a bit for each `Ball::id` that is known to touch nothing in this tick.
    static void moveAll(Breakout& game, bool launching, uint64_t clear);
    /// For ticks in which no ball touches anything, changes its zone or is launched.
    static void flyAll(Breakout& game, int ticks);

private:
    static void fly(const Breakout& game, Ball& ball);
    template <bool AmongGroups>
    static bool fliesFreely(const Breakout& game, Ball& ball);
    static bool move(Breakout& game, Ball& ball);
    static bool moveAmongGroupsAndGates(Breakout& game, Ball& ball);
    /// Returns the number of contacts, or nothing if the ball is lost. It is compiled twice, so
    /// that a level pays for groups and gates only if it has some.
    template <bool Lively>
    static std::optional<int> travel(Breakout& game, Ball& ball, GroupContacts* groups);
};

} // namespace carom
