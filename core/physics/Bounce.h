#pragma once

#include "core/base/Random.h"
#include "core/base/Vec2.h"
#include "core/level/Settings.h"

namespace carom {

/// The velocity with which a ball leaves a surface under `rule`, at the speed that it came with.
/// `aim` is where it hit, from -1 at the left end to 1 at the right; only `Aim` looks at it.
Vec2 leavingVelocity(const BounceRule& rule, Vec2 arriving, Vec2 normal, Random& random,
                     double aim = 0);

} // namespace carom
