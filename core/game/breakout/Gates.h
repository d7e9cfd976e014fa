#pragma once

#include "core/game/Ball.h"
#include "core/physics/Sweep.h"

#include <optional>

namespace carom {

class Breakout;

/// What a ball's centre can enter: portals, and zones that a trigger watches.
class Gates {
public:
    struct Passage {
        double fraction;
        int portal;
        Vec2 arrival;
    };

    /// The first portal that takes the ball within that share of the sweep. `exit` is the one that
    /// it has yet to leave, or -1, and becomes -1 if it does.
    static std::optional<Passage> firstPassage(const Breakout& game, const Sweep& sweep,
                                               double share, int& exit, double time);
    /// For a ball that is at the portal.
    static void carry(Breakout& game, Ball& ball, const Passage& passage, double time);
    /// For each straight move of a ball.
    static void noteZones(Breakout& game, Vec2 from, Vec2 move);

private:
    /// Nothing while something solid is there, or if it is hidden or outside the field.
    static std::optional<Vec2> arrivalAt(const Breakout& game, int exit, double time);
};

} // namespace carom
