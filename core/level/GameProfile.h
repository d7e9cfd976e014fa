#pragma once

#include "core/level/Settings.h"

#include <array>

namespace carom {

struct Level;
struct Pack;

/// What shared code needs to know of a game, so that it never has to ask which one it has.
struct GameProfile {
    bool hasField;           ///< Its levels lie within walls, by the `field` settings.
    bool hasDropsAndObjects; ///< And groups. Else a level keeps them, and they play no part.
    bool wrapsRound;         ///< The layout's last column lies next to its first.
    bool clearingWins;       ///< Breaking every brick wins, and not only a goal.
    bool countsFloors;       ///< Progress is in rows passed, and not in bricks broken.
    /// Gives the level the overrides of the pack's `hard`, but for the lives.
    void (*harden)(const Pack& pack, Level& level);
    /// The settings that a balance varies unless the designer says otherwise.
    std::array<const char*, 2> balancedBy;
};

const GameProfile& profileOf(GameMode mode);

} // namespace carom
