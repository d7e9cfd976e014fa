#pragma once

#include "core/scene/Sound.h"
#include "editor/audio/Samples.h"

namespace carom {

/// Starts and ends in silence.
Samples synthesize(Sound sound);

} // namespace carom
