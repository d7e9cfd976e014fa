#pragma once

#include "core/scene/Sound.h"
#include "core/scene/sound/Samples.h"

namespace carom {

/// Starts and ends in silence.
Samples synthesize(Sound sound);

} // namespace carom
