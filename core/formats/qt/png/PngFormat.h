#pragma once

#include "core/formats/Format.h"

namespace carom {

/// A picture of each level.
const Format& pngFormat();
/// One picture of all levels, with their names. It needs a `QGuiApplication`, for the fonts.
const Format& contactSheetFormat();

} // namespace carom
