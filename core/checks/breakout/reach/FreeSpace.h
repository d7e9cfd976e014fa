#pragma once

#include "core/checks/BrickReach.h"
#include "core/physics/Lattice.h"

namespace carom {

/// A disc that roams the field: a ball or a missile.
struct Rover {
    double radius = 0;
    Box start;          ///< Holds every place of its centre at which it can be let go.
    double highest = 0; ///< Its centre never gets above this.
};

/// The cells in which the rover might touch a brick, once every breakable one has gone. It errs
/// only toward "might": a cell that is left out is never touched. So groups, shaped bricks and
/// objects that a trigger may take away are in nobody's way, and portals join their places.
CellFlags touchableCells(const Pack& pack, const Level& level, const Rover& rover,
                         const StopToken& stop);

/// Which of the boxes the rover might touch, likewise.
std::vector<bool> touchableBoxes(const Pack& pack, const Level& level, const Rover& rover,
                                 std::span<const Box> boxes, const StopToken& stop);

/// The one-sided barriers, by their indexes, through which the rover gets to where it can neither
/// return from, nor win, nor meet a deadly brick.
std::vector<int> gatesToPockets(const Pack& pack, const Level& level, const Rover& rover,
                                const StopToken& stop);

} // namespace carom
