#pragma once

#include "core/level/Pack.h"

/// Edits of a pack's levels. One that fails leaves the pack as it was.
/// Levels are indexes into `pack.levels`.
namespace carom {

/// Starter palettes and one empty level.
Pack newPack();
Level newLevel(std::string name);

Result<void> insertLevel(Pack& pack, int position, Level level);
Result<void> removeLevel(Pack& pack, int level);
Result<void> resizeLevel(Pack& pack, int level, int columns, int rows);
/// For a grid from a format that has no field: gives the pack one that suits its largest level, and
/// speeds and sizes to match.
void fitFieldToGrid(Pack& pack);

/// For a copy that leaves the project, and must not name its folders.
void forgetOrigins(Pack& pack);

/// In place of one with that name.
Result<void> savePlayer(Pack& pack, const SavedPlayer& player);

Result<void> addObject(Level& level, FieldObject object);

} // namespace carom
