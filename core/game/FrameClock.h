#pragma once

#include "core/game/Input.h"

#include <algorithm>

namespace carom {

/// Turns the time between frames into whole ticks, so that a game is the same at any frame rate.
class FrameClock {
public:
    /// The rest of a longer frame is dropped: the player did not see it, and could not play it.
    static constexpr double longestFrame = 0.25;

    explicit FrameClock(double share = 0) : m_owed(share) {}

    int ticksFor(double seconds)
    {
        m_owed += (seconds > 0 ? std::min(seconds, longestFrame) : 0) * ticksPerSecond;
        const int ticks = int(m_owed);
        m_owed -= ticks;
        return ticks;
    }

    /// How far the next tick has come, from 0 to 1.
    double share() const { return m_owed; }

private:
    double m_owed;
};

} // namespace carom
