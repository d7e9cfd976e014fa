#pragma once

#include "core/level/Pack.h"

namespace carom {

/// What tells a variant from its level, in words.
std::vector<Message> differences(const Pack& pack, const Level& before, const Level& after);

} // namespace carom
