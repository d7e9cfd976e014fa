#pragma once

#include "core/game/replay/Recording.h"
#include "core/scene/Scene.h"

namespace carom {

/// Draws where the balls go from this moment on: as they did, and with the live settings of
/// `tuning`, which has one level. Both take the recorded inputs, for as long as there are any.
void addRetuningPreview(Scene& scene, const Recording& recording, const Pack& tuning);

} // namespace carom
