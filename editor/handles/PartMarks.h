#pragma once

#include "core/game/Game.h"
#include "core/scene/Scene.h"
#include "editor/handles/PartDrags.h"

namespace carom {

/// Lines that show where parts are, and go. `level` is a game that has not begun.

void addDashes(Scene& scene, Vec2 from, Vec2 to, Rgba color);
/// Round all the cells of a group that is placed so.
void addGroupOutline(Scene& scene, const GroupShape& shape, const Placement& placed, Rgba color,
                     double pixels);
/// Of parts that are not in a level yet.
void addPartsOutlines(Scene& scene, const Level& parts, const Settings& settings, Rgba color);
/// All that the group's bricks pass over.
void addSweptArea(Scene& scene, const Game& level, int group, Rgba color);

/// The topmost group with a brick at that point; else the smallest object there.
PartList partAt(const Game& level, std::span<const FieldObject> objects, Vec2 point);

} // namespace carom
