#pragma once

#include "core/game/Game.h"
#include "core/scene/Scene.h"

namespace carom {

/// Adds the bricks of the groups to the actors, as they are at that time. While a level is edited,
/// those that are not shown are there as ghosts.
void addGroups(Scene& scene, const Game& game, double time);
/// Adds their painted drops, as `addPaintedDrops` does the layout's.
void addGroupsDrops(Scene& scene, const Game& game, Layer editing);
/// The box that a piece for that cell has before it is turned, and its angle.
std::pair<Box, float> pieceBoxOf(const Game& game, int index, double time);

} // namespace carom
