#pragma once

#include "core/level/Pack.h"

namespace carom {

/// For each layer, how often the level's cells, objects and triggers name each entry of its
/// palette.
std::array<std::array<int, 256>, 2> namedTiles(const Pack& pack, const Level& level);

} // namespace carom
