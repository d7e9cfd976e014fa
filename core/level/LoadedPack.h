#pragma once

#include "core/level/Pack.h"

namespace carom {

/// A pack, and what its reader has warned of.
struct LoadedPack {
    Pack pack;
    std::vector<Problem> warnings;
};

} // namespace carom
