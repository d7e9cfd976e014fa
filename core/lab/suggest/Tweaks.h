#pragma once

#include "core/lab/suggest/Draft.h"

namespace carom {

/// One small edit, which can be made again and again. False once it has nothing left to do.
using Tweak = bool (*)(Draft&);

/// The edits that move a level in one direction.
struct Way {
    /// What a variant may be about. Their steps may be large, or make games longer.
    std::vector<Tweak> themes;
    /// Those that do the rest, the finest and surest first. Within one list they take turns.
    std::vector<std::vector<Tweak>> finishes;
};

struct Tweaks {
    Way easier;
    Way harder;
    Way quicker;
};

const Tweaks& tweaksOf(GameMode mode);

} // namespace carom
