#pragma once

#include "core/lab/suggest/Draft.h"

namespace carom {

/// One small edit, which can be made again and again. False once it has nothing left to do.
using Tweak = bool (*)(Draft&);

/// One list after another. Within a list they take turns.
using Stages = std::vector<std::vector<Tweak>>;

/// The edits that move a level in one direction.
struct Way {
    /// What a variant may be about. Their steps may be large, or make games longer.
    std::vector<Tweak> themes;
    Stages finishes; ///< Those that do the rest, the surest first.
    Stages touches;  ///< The finest, for where a step was too large.
};

struct Tweaks {
    Way easier;
    Way harder;
    Way quicker;
};

const Tweaks& tweaksOf(GameMode mode);

} // namespace carom
