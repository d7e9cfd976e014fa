#pragma once

#include "core/game/breakout/Breakout.h"

namespace carom {

/// Something to aim at other than a plain brick of the layout: a group's brick, a needed floater,
/// or a switch.
struct Quarry {
    int cell = -1; ///< In the wall; else it is an object.
    int object = -1;

    /// Whether the level can have any.
    static bool mayBeIn(const Breakout& game)
    {
        return !game.groups().empty() || !game.triggers().empty() || game.neededFloatersLeft() > 0;
    }
    /// At random. Nothing if the layout's own bricks are to have this turn.
    static std::optional<Quarry> pick(const Breakout& game, Random& random);

    bool isWorthHitting(const Breakout& game) const;
    /// Where it will be when something that leaves `from` at `speed`, so many seconds from now,
    /// gets to it.
    Vec2 lead(const Breakout& game, Vec2 from, double after, double speed) const;
};

} // namespace carom
