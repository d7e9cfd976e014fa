#pragma once

#include "core/lab/generate/breakout/Motifs.h"

#include <string_view>

namespace carom {

struct Silhouette {
    const char* name;
    bool isLeftHalf;       ///< With the middle column.
    std::string_view rows; ///< Of inks, with a space after each but the last.

    /// In the middle of so many columns. Nothing is drawn where it does not fit.
    Sketch draw(Cell size, Random& random) const;
};

std::span<const Silhouette> silhouettes();

} // namespace carom
