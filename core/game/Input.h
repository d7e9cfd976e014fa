#pragma once

#include <optional>

namespace carom {

inline constexpr int ticksPerSecond = 120;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// What the player does during one tick.
struct Input {
    /// Where to steer: the x of the paddle's centre, or a tower's turn. Nothing leaves it.
    std::optional<double> target;
    bool launch = false;
};

} // namespace carom
