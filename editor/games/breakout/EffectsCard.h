#pragma once

#include "core/game/breakout/Breakout.h"
#include "editor/scene/Card.h"

namespace carom {

/// The power-ups that are active, each with the time that it has left.
Card effectsCard(const Breakout& game);

} // namespace carom
