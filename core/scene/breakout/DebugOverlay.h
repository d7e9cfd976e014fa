#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/scene/Scene.h"

namespace carom {

/// Draws what the simulation sees: collision shapes, zone radii, the cells that it tests for each
/// ball's next move, and the normals of the `bounces` given.
void addDebugOverlay(Scene& scene, const Breakout& game, std::span<const Event> bounces);

} // namespace carom
