#pragma once

#include "core/level/Pack.h"

/// Edits of towers. One that fails leaves the pack as it was. `level` is an index into
/// `pack.levels`.
namespace carom {

/// Adds a small Helix level to start from. Finds a platform, a crumbling, a deadly and a goal kind
/// in the palette, and adds those that it lacks.
Result<void> insertTower(Pack& pack, int position, std::string name);

/// Moves a floor's platforms so many columns to the right, round the seam; to the left if negative.
void turnFloor(Level& level, int row, int columns);

} // namespace carom
