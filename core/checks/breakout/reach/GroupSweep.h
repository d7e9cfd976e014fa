#pragma once

#include "core/level/Pack.h"
#include "core/physics/GroupTrack.h"

namespace carom {

/// Everywhere that a group's bricks get to: one outline, carried along its path.
struct GroupSweep {
    /// Round the bricks, with the group's centre at the origin. For one that spins or is a ring it
    /// is a disc.
    Solid outline;
    std::vector<Vec2> places; ///< The corners of its centre's way; at least one.

    /// Nothing for a group without bricks.
    static std::optional<GroupSweep> of(const Level& level, const BrickGroup& group,
                                        const Settings& settings);
    Box bounds() const;
};

} // namespace carom
