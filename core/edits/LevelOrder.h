#pragma once

#include "core/level/Pack.h"

/// Edits of several levels at once. `levels` are indexes into `pack.levels`, in rising order.
namespace carom {

/// Fails, and changes nothing, if no level would be left.
Result<void> removeLevels(Pack& pack, std::span<const int> levels);

/// Makes the levels neighbours, in their order, in front of the level that is now at `before`.
/// Returns their new indexes.
std::vector<int> gatherLevels(Pack& pack, std::span<const int> levels, int before);

/// Moves each level one place: earlier for a `step` of -1, later for 1. Those that have reached the
/// end of the pack stay. Returns their new indexes.
std::vector<int> shiftLevels(Pack& pack, std::span<const int> levels, int step);

} // namespace carom
