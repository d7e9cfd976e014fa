#pragma once

#include "core/formats/Format.h"

namespace carom {

/// Written, a picture of each level. Read, a grid of pixels.
const Format& pngFormat();
/// One picture of all levels, with their names. It needs a `QGuiApplication`, for the fonts.
const Format& contactSheetFormat();

} // namespace carom
