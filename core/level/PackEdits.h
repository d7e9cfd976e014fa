#pragma once

#include "core/level/Pack.h"

/// Edits of a pack's levels and palette. One that fails leaves the pack as it was.
/// Levels are indexes into `pack.levels`.
namespace carom {

/// A starter palette and one empty level.
Pack newPack();
Level newLevel(std::string name);

Result<void> insertLevel(Pack& pack, int position, Level level);
Result<void> removeLevel(Pack& pack, int level);
void moveLevel(Pack& pack, int from, int to);
Result<void> resizeLevel(Pack& pack, int level, int columns, int rows);

/// Appends `kind` to the palette, under a key that is still free. This and the next hold its
/// values within their ranges.
Result<void> addBrickKind(Pack& pack, BrickKind kind);
Result<void> replaceBrickKind(Pack& pack, Tile tile, BrickKind kind);
/// Also erases the kind's bricks from every level.
void removeBrickKind(Pack& pack, Tile tile);

} // namespace carom
