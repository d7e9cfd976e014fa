#pragma once

#include "core/level/Pack.h"

namespace carom::test {

/// A playable level with a random share of every mechanic: brick traits, power-ups, objects, a
/// paddle's path and its limits, gravity and bounce rules.
Pack mixedLevel(uint64_t seed);

} // namespace carom::test
