#pragma once

#include "core/game/helix/Helix.h"
#include "core/scene/Scene.h"

namespace carom {

/// Draws, by the real simulation, where a ball dropped at `start` goes while the tower is turned at
/// its top speed, and the height that it bounces back to.
void addTowerPreview(Scene& scene, const Helix& level, const BallStart& start);

} // namespace carom
