#pragma once

#include "core/checks/Finding.h"

#include <stop_token>

namespace carom {

/// Runs every check of the level's game; errors come first. The problems name no level yet.
/// Returns nothing if it was stopped.
std::optional<std::vector<Finding>> checkLevel(const Pack& pack, const Level& level,
                                               const std::stop_token& stop = {});

} // namespace carom
