#pragma once

#include "core/lab/suggest/Draft.h"

namespace carom {

/// One small edit, which can be made again and again. False once it has nothing left to do.
using Tweak = bool (*)(Draft&);

/// Each list starts with those that a variant may be about, and its last ones are the surest.
struct Tweaks {
    std::vector<Tweak> easier;
    std::vector<Tweak> harder;
    std::vector<Tweak> quicker;
    /// Harder without taking much longer, for where `harder` makes a level dull; or none.
    std::vector<Tweak> sharper;
};

const Tweaks& tweaksOf(GameMode mode);

} // namespace carom
