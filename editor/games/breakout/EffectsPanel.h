#pragma once

#include "core/game/breakout/Breakout.h"
#include "editor/art/OverlayPanel.h"

namespace carom {

/// The power-ups that are active, each with the time that it has left.
OverlayPanel effectsPanel(const Breakout& game);

} // namespace carom
