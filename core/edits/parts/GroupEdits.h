#pragma once

#include "core/edits/drawing/CellMask.h"
#include "core/edits/drawing/Shapes.h"
#include "core/level/Pack.h"

namespace carom {

/// Edits of groups. One that fails leaves the pack as it was. `level` is an index into
/// `pack.levels`.

/// Lifts the bricks and drops of those cells into a group that lies just where they did, and
/// returns its index. The mirror images of the cells make groups of their own.
Result<int> groupCells(Pack& pack, int level, const CellMask& cells, Mirror mirror = {});
/// Lays the group on the nearest cells of the grid, and returns those. It fails if the group is
/// turned or bent, or if a brick would be lost.
Result<CellMask> ungroup(Pack& pack, int level, int group);
/// About its centre, with its top left corner in place within its layout.
Result<void> resizeGroup(Pack& pack, int level, int group, int columns, int rows);
/// On the radius at which its bricks close, and moved into the field if it would stick out.
void bendIntoRing(BrickGroup& group, const Settings& settings);

} // namespace carom
