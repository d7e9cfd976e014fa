#pragma once

#include "core/game/breakout/Breakout.h"
#include "editor/audio/Sound.h"

namespace carom {

struct Cue {
    Sound sound;
    double pitch = 1;
};

/// What is heard of one frame's events, each sound once. `game` is as they left it.
std::vector<Cue> cuesFor(std::span<const Event> events, const Breakout& game);

} // namespace carom
