#pragma once

#include "core/game/breakout/Breakout.h"
#include "editor/scene/Particles.h"

namespace carom {

/// The particles of the tick that `game` has just played: those of its events, and the trails.
void emitEffects(Particles& particles, const Breakout& game);

} // namespace carom
