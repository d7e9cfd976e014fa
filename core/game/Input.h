#pragma once

#include <algorithm>
#include <optional>

namespace carom {

inline constexpr int ticksPerSecond = 120;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// What the player does during one tick.
struct Input {
    /// Where to steer: the x of the paddle's centre, or a tower's turn. Nothing leaves it.
    std::optional<double> target;
    bool launch = false;

    bool operator==(const Input&) const = default;
};

/// The inputs of a hand that moves toward a goal at an even pace, and then rests there.
struct Glide {
    bool steers = false;
    bool launch = false;
    double place = 0;
    double goal = 0;
    double stride = 0;  ///< The most that it moves in a tick.
    double tremble = 0; ///< Is added to one target and taken from the next.

    /// Whether all its inputs from now on are the same.
    bool rests() const { return !steers || (place == goal && tremble == 0); }

    Input next()
    {
        if (!steers)
            return {.launch = launch};
        place = std::clamp(goal, place - stride, place + stride);
        tremble = -tremble;
        return {place + tremble, launch};
    }
};

} // namespace carom
