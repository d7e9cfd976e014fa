#pragma once

#include "core/level/BrickGroup.h"
#include "core/physics/Solid.h"

namespace carom {

/// Where a group is, from its clock alone. A trip goes from one end of its path to the other, or
/// once round a loop.
class GroupTrack {
public:
    explicit GroupTrack(const BrickGroup& group);

    struct Progress {
        Vec2 centre;
        Vec2 velocity{};
        int64_t stretch = 0; ///< How many corners it has passed.
    };

    Progress progressAt(double clock) const;
    Frame frameAt(double clock) const;
    Placement placementAt(double clock) const { return {progressAt(clock).centre, frameAt(clock)}; }

    bool travels() const { return m_tripSeconds > 0; }
    bool movesAt(double clock) const
    {
        return m_spin != 0 ||
               (travels() && (m_repeat != PathRepeat::Once || clock < m_tripSeconds));
    }
    double tripSeconds() const { return m_tripSeconds; }
    double topSpeed() const { return m_topSpeed; }
    /// In radians a second, anticlockwise.
    double turnRate() const;
    /// The corners of its way, from its start; those of a spline lie close together. They are
    /// there even if its speed is 0.
    std::span<const Vec2> points() const { return m_points; }
    /// Of where its centre gets to.
    Box bounds() const;

    /// How often it has come to its last point, or round its loop.
    int64_t arrivalsBy(double clock) const;
    /// The clock at the arrival that follows so many, if there is one.
    std::optional<double> arrivalAfter(int64_t arrivals) const;

private:
    std::vector<Vec2> m_points;
    std::vector<double> m_distances; ///< From the start to each point.
    double m_angle;
    double m_spin;
    Frame m_startFrame;
    PathRepeat m_repeat;
    bool m_eased;
    double m_tripSeconds = 0;
    double m_topSpeed = 0;
};

} // namespace carom
