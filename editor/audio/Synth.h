#pragma once

#include "editor/audio/Samples.h"
#include "editor/audio/Sound.h"

namespace carom {

/// Starts and ends in silence.
Samples synthesize(Sound sound);

} // namespace carom
