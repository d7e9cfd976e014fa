#pragma once

#include "core/formats/Import.h"

/// Finding the grid that bricks with positions lie on.
namespace carom::grid {

/// Where a brick is, with y running down.
struct Spot {
    double x = 0; ///< Of its left edge.
    double y = 0;
    double width = 0; ///< 0 if it is not known.
    double height = 0;
    uint32_t token = 0; ///< The caller's own.
    int line = 0;

    bool isSizedLike(const Spot& other) const;
};

/// One of those with the most common size. There is at least one.
const Spot& usualAmong(std::span<const Spot> spots);

/// The cells in which most of them lie, of which the first holds the leftmost and the topmost.
CellFrame frameOf(std::span<const Spot> spots);

struct Snapped {
    std::vector<Cell> cells; ///< One for each spot.
    Cell least;              ///< The bounds of those.
    Cell most;
};

/// Warns of those that had to be moved or resized, and of those that share a cell.
Snapped snap(std::span<const Spot> spots, const CellFrame& frame, std::vector<Problem>& warnings);

} // namespace carom::grid
