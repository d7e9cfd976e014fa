#pragma once

#include "core/formats/Format.h"

namespace carom {

/// A scene for each level, with a body for each brick and object.
const Format& godotFormat();
const Format& godot3Format();

} // namespace carom
