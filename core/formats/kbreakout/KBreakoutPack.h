#pragma once

#include "core/level/Pack.h"

namespace carom {

/// KBreakout's grid, bricks, gifts and proportions, with one empty level.
Pack kbreakoutPack();
/// The same as near as format version 1 has it, which is what packs of that version hold.
Pack roughKBreakoutPack();

struct Gift {
    const char* type; ///< Its name in the game's files.
    PowerUp powerUp;
};

/// In the order of the pack's power-ups.
std::span<const Gift> kbreakoutGifts();

/// What takes the place of a gift that the game does not know either, and pays 30 points for.
PowerUp standInGift(std::string type);
bool isStandInGift(const PowerUp& powerUp);

} // namespace carom
