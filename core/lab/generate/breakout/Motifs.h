#pragma once

#include "core/base/Random.h"
#include "core/level/CellGrid.h"

namespace carom {

/// A layout before it has kinds. Its tiles are inks: `0` to `5` for colours, `T` for what is tough,
/// `S` for steel and `*` for a highlight.
using Sketch = CellGrid;

struct Motif {
    const char* name;
    /// On so many columns and at most so many rows. Nothing is drawn where it does not fit.
    Sketch (*draw)(Cell size, Random& random);
};

/// Figures that fill a level: frames, bands, diamonds, arches, mazes and the like.
std::span<const Motif> patternMotifs();

} // namespace carom
