#pragma once

#include "core/edits/drawing/CellMask.h"
#include "core/edits/drawing/Patch.h"
#include "core/level/Pack.h"

#include <functional>

/// Edits of a level's grid as a whole. One that fails leaves the pack as it was. `level` is an
/// index into `pack.levels`.
namespace carom {

enum class GridLines { Rows, Columns };

/// Adds `count` empty rows or columns before `first`, or removes as many from there on if `count`
/// is negative. Drops and the spin of floors move along.
Result<void> spliceLines(Pack& pack, int level, GridLines lines, int first, int count);

/// Gives the grid at least that many cells in the room that it takes now, by making them smaller.
Result<void> refineGrid(Pack& pack, int level, int columns, int rows);

/// Turns the bricks in `mask` into kinds that differ from their own by `change`, and adds those
/// that the palette lacks.
Result<void> varyBricks(Pack& pack, int level, const CellMask& mask,
                        const std::function<void(BrickKind&)>& change);

/// The kind that a triangle becomes when it is turned, which is added if the palette lacks it and
/// has room. Any other tile stays.
Tile turnedKind(Pack& pack, Tile tile, Turn turn);
/// The cells stay in their places.
CellGrid withKindsTurned(Pack& pack, const CellGrid& layout, Turn turn);

} // namespace carom
