#pragma once

#include "core/level/CellGrid.h"

namespace carom {

/// Figures that tell a drawn layout from noise, taken of its bricks alone.
struct Look {
    int bricks = 0;
    int kinds = 0;
    bool mirrored = false;     ///< In shape.
    double likeNeighbours = 0; ///< The share of touching pairs that are of one kind.
    double loneBricks = 0;     ///< The share with no neighbour of their kind.

    explicit Look(const CellGrid& layout);
    /// 0 if both shares lie well inside the quartiles of drawn levels.
    double strangeness() const;
};

/// The share of cells with the same contents, of those where either has a brick.
double similarity(const CellGrid& a, const CellGrid& b);

} // namespace carom
