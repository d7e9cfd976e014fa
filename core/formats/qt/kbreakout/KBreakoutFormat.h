#pragma once

#include "core/formats/Format.h"

namespace carom {

/// KBreakout's level sets: XML in and out, and the older INI form in.
const Format& kbreakoutFormat();

} // namespace carom
