#pragma once

#include "core/edits/GamePresets.h"

namespace carom {

GamePresets breakoutPresets();

} // namespace carom
