#pragma once

#include "core/lab/Axis.h"

namespace carom {

/// The settings of a level that it makes sense to offer for balancing.
std::vector<Axis> settingsToBalance(const Pack& pack, const Level& level);

/// For each level, those of `texts` that it has, as `Axis::parse` reads them; the usual ones
/// without any.
Result<std::vector<std::vector<Axis>>> axesToBalance(const Pack& pack,
                                                     std::span<const std::string> texts);

/// Not if the pack is for a game whose levels cannot have settings of their own.
bool levelsMayHaveSettings(const Pack& pack);

} // namespace carom
