#pragma once

#include "core/formats/Format.h"

namespace carom {

/// One level's bricks as a spreadsheet saves a grid.
const Format& csvFormat();

} // namespace carom
