#pragma once

#include "core/game/breakout/Breakout.h"
#include "core/scene/Sound.h"

namespace carom {

std::optional<Cue> breakoutCue(const Event& event, const Breakout& game);

} // namespace carom
