#pragma once

#include "core/level/Pack.h"

namespace carom {

/// A picture with one pixel for each cell, row by row. A clear pixel has no colour.
struct Pixels {
    int columns = 0;
    int rows = 0;
    std::vector<std::optional<Color>> colors;
};

/// At most `count` colours that stand for all of the picture's.
std::vector<Color> mainColors(const Pixels& picture, int count);

/// Each pixel as the tile of the nearest of `colors`.
CellGrid mosaicOf(const Pixels& picture, std::span<const Color> colors);

} // namespace carom
