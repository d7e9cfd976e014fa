#pragma once

#include "core/scene/qt/LevelPictures.h"

namespace carom {

/// Frames round what differs: cells, objects that have come or gone, and floors that spin
/// differently.
std::vector<Tint> changeMarks(const Pack& pack, const Level& before, const Level& after);

} // namespace carom
