#pragma once

#include "core/level/CellGrid.h"

#include <optional>
#include <string_view>

namespace carom {

/// The text in capitals five cells high, as tiles of 1. A real font is a blur at that size.
/// Nothing if it has more than A to Z, digits, spaces and `!?.:-+`.
std::optional<CellGrid> blockLetters(std::string_view text);

} // namespace carom
