#pragma once

#include "core/level/Pack.h"

namespace carom {

/// Those of the layout whose brick or drop differs.
std::vector<Cell> changedCells(const Level& before, const Level& after);
std::vector<FieldObject> objectsOnlyIn(const Level& level, const Level& other);
/// Round everywhere that it gets to.
Box reachOf(const FieldObject& object);

/// What tells a variant from its level, in words.
std::vector<Message> differences(const Pack& pack, const Level& before, const Level& after);

} // namespace carom
