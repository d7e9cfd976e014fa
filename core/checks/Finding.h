#pragma once

#include "core/level/Pack.h"

#include <functional>

namespace carom {

/// An edit that mends a finding. It is only for the level as it was checked.
struct Fix {
    const char* name; ///< Marked with `CAROM_TR`.
    std::function<Result<void>(Pack& pack, int level)> apply;
};

/// What a level check has found, and where.
struct Finding {
    Problem problem;
    std::vector<Cell> cells; ///< Row by row.
    Layer layer = Layer::Bricks;
    std::optional<int> object;
    std::optional<Fix> fix;
    std::string group; ///< Its id, or empty.
    std::optional<int> trigger;
};

} // namespace carom
