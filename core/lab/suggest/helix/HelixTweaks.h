#pragma once

#include "core/lab/suggest/Tweaks.h"

namespace carom {

const Tweaks& helixTweaks();

} // namespace carom
