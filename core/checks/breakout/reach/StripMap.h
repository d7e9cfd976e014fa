#pragma once

#include "core/checks/breakout/reach/FreeSpace.h"

#include <limits>

namespace carom {

/// Where a rover can be, in groups that hang together.
///
/// The field is cut into upright strips. In each, a height is closed if one obstacle keeps the
/// rover's centre out of the strip's whole width there. The open stretches that overlap from strip
/// to strip are joined. The cost is strips × rows, whatever the radius.
class StripMap {
public:
    static constexpr int served = 0; ///< The group of the stretches where the rover starts.
    /// Far more than the simulation lets a ball overlap anything.
    static constexpr double margin = 1e-5;
    enum class Gates { Open, Shut }; ///< The one-sided barriers.

    StripMap(const Pack& pack, const Level& level, const Rover& rover, Gates gates);
    /// Returns false if it was stopped.
    bool explore(const StopToken& stop);
    bool isServedIn(const Box& box);
    /// Nothing if the rover's centre cannot be there.
    std::optional<int> groupAt(Vec2 point);
    CellFlags touchedFrom(int group, const StopToken& stop);

private:
    struct Stretch {
        double low = std::numeric_limits<double>::infinity();
        double high = -std::numeric_limits<double>::infinity();

        bool meets(const Stretch& other) const { return low <= other.high && other.low <= high; }
        void include(double value)
        {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    };

    /// All within `radius` of the line from `from` to `to`.
    struct Capsule {
        Vec2 from;
        Vec2 to;
        double radius;

        Stretch heightsAt(double x) const;
    };

    template <typename Visit>
    void visitOpenIn(const Box& box, Visit visit);
    bool tryPassing(const Box& entry, const Box& exit);
    /// A rover that is let go inside something is free to leave it, so that is no obstacle.
    void findObstacles(const Pack& pack, const Level& level, const Lattice& lattice, Gates gates);
    /// Cuts where a brick's side begins to hold the rover back make upright gaps exact, and even
    /// cuts in between follow the round corners.
    void cutStrips();
    /// How far the strip's farther side is from the row's nearest obstacle. Strips come in order.
    double distanceToWall(int row, double left, double right);
    void openStrip(size_t strip);
    int groupOf(int stretch);
    void join(int a, int b);
    void joinStrip(size_t strip);
    void touchFrom(size_t strip, int group, std::vector<int>& steps);

    Settings m_settings;
    Rover m_rover;
    int m_columns;
    int m_rows;
    double m_clearance; ///< The centre is never this near to an obstacle.
    std::vector<Stretch> m_columnSpans;
    std::vector<Stretch> m_rowSpans;
    std::vector<std::vector<Stretch>> m_walls; ///< Each row's lasting bricks, from the left.
    std::vector<size_t> m_nextWall;
    std::vector<Capsule> m_capsules;
    /// Round each that is yet to be passed, and its exit.
    std::vector<std::pair<Box, Box>> m_portals;

    std::vector<double> m_cuts;
    std::vector<Stretch> m_closed;
    std::vector<Stretch> m_open;  ///< Strip by strip, from the bottom.
    std::vector<int> m_firstOpen; ///< Of each strip.
    std::vector<int> m_groups;    ///< A union–find forest over `m_open`.
};

} // namespace carom
