#pragma once

#include "core/formats/Format.h"

namespace carom {

/// LDtk's projects and their separate levels, which are read and not written.
const Format& ldtkFormat();

} // namespace carom
