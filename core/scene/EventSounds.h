#pragma once

#include "core/scene/Presenter.h"

namespace carom {

/// What is heard of one frame's events, each sound once. `game` is as they left it.
std::vector<Cue> cuesFor(std::span<const Event> events, const Game& game,
                         const Presenter& presenter);

} // namespace carom
