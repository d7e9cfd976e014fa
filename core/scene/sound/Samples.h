#pragma once

#include <vector>

namespace carom {

inline constexpr int sampleRate = 44100;

/// Mono, at `sampleRate`, between -1 and 1.
using Samples = std::vector<float>;

} // namespace carom
