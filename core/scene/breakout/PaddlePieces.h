#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/scene/Scene.h"

namespace carom {

/// The paddle with what its effects add to it, and its track. `hit` is the last tick in which a
/// ball bounced off it.
void addPaddle(Scene& scene, const Breakout& game, Vec2 centre, std::optional<int64_t> hit);

} // namespace carom
