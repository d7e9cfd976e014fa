#pragma once

#include "core/edits/GamePresets.h"

namespace carom {

GamePresets helixPresets();

} // namespace carom
