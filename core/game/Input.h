#pragma once

#include <optional>

namespace carom {

inline constexpr int ticksPerSecond = 120;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// What the player does during one tick.
struct Input {
    std::optional<double> target; ///< Where the paddle's centre should go; nothing leaves it.
    bool launch = false;
};

} // namespace carom
