#pragma once

#include "core/base/StopToken.h"
#include "core/checks/Finding.h"

namespace carom {

/// Runs every check of the level's game; errors come first. The problems name no level yet.
/// Returns nothing if it was stopped.
std::optional<std::vector<Finding>> checkLevel(const Pack& pack, const Level& level,
                                               const StopToken& stop = {});

} // namespace carom
