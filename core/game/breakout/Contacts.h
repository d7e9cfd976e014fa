#pragma once

#include "core/game/Ball.h"
#include "core/game/Event.h"
#include "core/level/Settings.h"
#include "core/physics/Sweep.h"

namespace carom {

class Breakout;

struct Contact {
    Impact impact;
    Surface surface;
    int index = 0; ///< Of the cell or object.
    int group = -1;
    Vec2 centre{};   ///< Of a ball that touches a group.
    double pace = 0; ///< How fast the surface moves along its normal.
};

/// When a disc moves among the groups, within the tick. By default they stand as at its start.
struct AmongGroups {
    double after = 0;
    double seconds = 0;
    const GroupSet* passed = nullptr;
};

/// What a moving disc meets in the field, and how a ball leaves it.
class Contacts {
public:
    static std::optional<Contact> first(const Breakout& game, const Sweep& sweep, bool withPaddle,
                                        bool withMovers = true, const AmongGroups& among = {});
    /// A quick look at all but the paddle and the groups, for a move that takes the whole tick. If
    /// it says no, `first` has to tell.
    static bool areSurelyNone(const Breakout& game, const Sweep& sweep);
    /// Whether a ball is lost there.
    static bool takesBall(const Breakout& game, const Contact& contact);
    /// Also does the damage. `wayOut` overrules the direction, for a ball that is wedged.
    static void bounce(Breakout& game, Ball& ball, const Contact& contact, double time,
                       std::optional<Vec2> wayOut = {});
    static void report(Breakout& game, Event event, const Contact& contact);

private:
    static Vec2 leavePaddle(Breakout& game, Ball& ball, Vec2 normal);
    static const BounceRule& ruleAt(const Breakout& game, const Contact& contact);
};

} // namespace carom
