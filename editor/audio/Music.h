#pragma once

#include "editor/audio/Samples.h"

#include <stop_token>

namespace carom {

/// Carom's own piece: 32 bars in A minor, whose end rings on into its start, so that it loops
/// without a seam. It is empty if it was stopped before it was done.
Samples composeMusic(const std::stop_token& stop = {});

} // namespace carom
