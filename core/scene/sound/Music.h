#pragma once

#include "core/base/StopToken.h"
#include "core/scene/sound/Samples.h"

namespace carom {

/// Carom's own piece: 32 bars in A minor, whose end rings on into its start, so that it loops
/// without a seam. It is empty if it was stopped before it was done.
Samples composeMusic(const StopToken& stop = {});
/// In samples.
int musicLength();

} // namespace carom
