#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/scene/Particles.h"

namespace carom {

/// The particles of the tick that `game` has just played: those of its events, and the trails.
void emitParticles(Particles& particles, const Breakout& game);

} // namespace carom
