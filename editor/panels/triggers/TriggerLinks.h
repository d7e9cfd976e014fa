#pragma once

#include "core/game/Game.h"
#include "core/scene/Scene.h"

namespace carom {

/// Joins what sets a trigger off to what it acts on. One that has no place of its own, such as a
/// timer, starts at the left wall. `game` is that of `level`.
void addTriggerLinks(Scene& scene, const Level& level, const Game& game, int trigger, bool current);

} // namespace carom
