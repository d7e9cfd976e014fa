#pragma once

#include "core/base/StopToken.h"
#include "core/level/Pack.h"
#include "core/physics/Lattice.h"

namespace carom {

/// A yes or no for each cell of a layout, row by row.
using CellFlags = std::vector<uint8_t>;

/// The cells of a Breakout level in which a breakable brick might be broken, or a lasting one
/// touched. Each set errs only toward "might", and counts blasts and bricks that grow.
struct BrickReach {
    CellFlags ball;       ///< By a ball that could climb to any height.
    CellFlags climbing;   ///< By the ball as the level serves it.
    CellFlags helped;     ///< By any means: power-ups, nudges and the hard difficulty too.
    bool goal = false;    ///< Whether a goal might be touched, or a drop win, by any means.
    bool pierces = false; ///< Whether `helped` counts pierceable bricks as breakable.

    /// For bricks beyond `helped`. They keep the level from being won unless a goal wins it.
    Severity severity() const { return goal ? Severity::Warning : Severity::Error; }
};

BrickReach brickReach(const Pack& pack, const Level& level, const StopToken& stop);

/// Whether no part of the box is inside the field.
bool outsideField(const Box& box, const Settings& settings);

} // namespace carom
