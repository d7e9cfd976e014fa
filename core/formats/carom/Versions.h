#pragma once

#include "core/level/Pack.h"

#include <array>

namespace carom {

/// The keys that count only from version 2 on: of a level, of a brick kind and of an object.
inline constexpr std::array levelKeysOfVersion2{"groups", "triggers"};
inline constexpr std::array kindKeysOfVersion2{"shape"};
inline constexpr std::array objectKeysOfVersion2{"shown", "moving"};

/// The oldest that plays the pack rightly.
int formatVersionFor(const Pack& pack);
/// Version 1 may have kept anything under those keys, which version 2 would misread or refuse. So
/// each such unknown key gets `OfVersion1` after its name.
Pack withKeysOfVersion1Apart(Pack pack);

/// With another name for an unknown key that a known one now needs.
UnknownKeys withKeyApart(UnknownKeys keys, const char* name);

} // namespace carom
