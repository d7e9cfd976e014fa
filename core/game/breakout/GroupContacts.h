#pragma once

#include "core/game/breakout/Contacts.h"
#include "core/physics/WedgeWatch.h"

namespace carom {

/// One ball's dealings with groups during one tick. Nothing stops a group, so the ball has to keep
/// ahead of it, or else slip through.
class GroupContacts {
public:
    GroupContacts(Breakout& game, Ball& ball);

    /// Over the ball's own while a faster surface pushes it.
    double topSpeed() const { return m_topSpeed; }

    /// For every contact, once the ball has flown so far to it. Says whether that leaves nothing
    /// more to do: the ball has slipped into a group, or left a moving brick.
    bool meet(Contact contact, double flown, double time, WedgeWatch& wedge);
    /// Holds the ball to its own top speed again.
    void release();

    /// A quick test for a ball that makes this sweep in a whole tick.
    static bool areSurelyNone(const Breakout& game, const Ball& ball, const Sweep& sweep);
    /// Frees a ball that is inside a group's brick, and ends its slips once it is clear.
    static void settle(Breakout& game, Ball& ball, double time);
    /// `velocity`, turned and if need be sped up to outrun a surface with that pace.
    static Vec2 aheadOf(const Breakout& game, Vec2 velocity, Vec2 normal, double pace);

private:
    bool isCrushed(const Contact& contact, bool moves, double flown);
    void leave(const Contact& contact, double time, WedgeWatch& wedge);
    static void slip(Breakout& game, Ball& ball, int group, double time);

    Breakout& m_game;
    Ball& m_ball;
    double m_topSpeed;
    // Of the contacts in a row that had no room between them.
    int m_cramped = 0;
    int m_mover = -1;
    bool m_opposed = false; ///< Whether they were with more than one thing.
    int m_lastGroup = -1;
    Vec2 m_lastNormal{};
    int m_touches = 0; ///< Of one moving brick, in a row.
};

} // namespace carom
