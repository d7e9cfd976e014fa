#pragma once

#include "core/level/Pack.h"
#include "core/physics/Lattice.h"

#include <stop_token>

namespace carom {

/// A yes or no for each cell of a layout, row by row.
using CellFlags = std::vector<uint8_t>;

/// A disc that roams the field: a ball or a missile.
struct Rover {
    double radius = 0;
    Box start;          ///< Holds every place of its centre at which it can be let go.
    double highest = 0; ///< Its centre never gets above this.
};

/// The cells in which the rover might touch a brick, once every breakable one has gone. It errs
/// only toward "might": a cell that is left out is never touched.
CellFlags touchableCells(const Pack& pack, const Level& level, const Rover& rover,
                         const std::stop_token& stop);

} // namespace carom
