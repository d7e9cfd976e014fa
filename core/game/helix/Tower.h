#pragma once

#include "core/level/Pack.h"
#include "core/physics/Lattice.h"

namespace carom {

/// Rounds down without the system's maths library.
inline int64_t roundedDown(double value)
{
    const auto whole = int64_t(std::clamp(value, -1e18, 1e18));
    return double(whole) > value ? whole - 1 : whole;
}

/// The shortest turn that comes to the same as `degrees`: from −180 up to 180.
inline double shortWayRound(double degrees)
{
    return degrees - 360.0 * double(roundedDown(degrees / 360 + 0.5));
}

/// Where a level's platforms lie on its tower unrolled, before any floor has spun.
Lattice towerLattice(const Settings& settings, int columns, int rows);

/// The shape of a tower as its ball meets it, and how far each floor has spun. The ball counts as a
/// square, so that it needs its whole width to pass and always bounces straight up.
///
/// A `place` is in degrees round one floor, from the left edge of its column 0.
class Tower {
public:
    Tower(const Settings& settings, const CellGrid& layout, const Spin& spin);

    int columns() const { return m_columns; }
    int rows() const { return int(m_floors.size()); }
    double circumference() const { return m_circumference; }
    double arcOf(double degrees) const { return degrees * m_circumference / 360; }
    double degreesOf(double arc) const { return arc * 360 / m_circumference; }
    /// The x of a turn, from 0 up to the circumference.
    double xOf(double turn) const;
    double sectorDegrees() const { return m_sector; }
    double ballDegrees() const { return 2 * m_halfBall * m_sector; }
    double middleOf(int column) const { return (column + 0.5) * m_sector; }

    /// The height of the ball's centre on that floor, and against its underside.
    double heightOn(int row) const { return m_radius - row * m_floorGap; }
    double heightUnder(int row) const { return -m_radius - m_thickness - row * m_floorGap; }
    /// A ball that falls to here is lost.
    double bottom() const { return std::min(heightOn(rows()), heightUnder(rows() - 1)); }
    /// The highest floor whose top is not above a ball at `y`, or `rows()`.
    int floorBelow(double y) const;
    /// The lowest floor whose underside is not below a ball at `y`, or −1.
    int floorAbove(double y) const;

    /// In degrees a second.
    double spin(int row) const { return m_floors[row].spin; }
    /// Degrees by which the floor has turned when that tick begins.
    double spun(int row, int64_t tick) const;
    /// Keeps the floor so many degrees behind from now on.
    void holdBack(int row, double degrees) { m_floors[row].offset -= degrees; }
    /// The floors go on from where they are at that tick.
    void setSpin(const Spin& spin, int64_t tick);

    /// The column of the platform nearest to the middle of a ball at `place`, within its width.
    std::optional<int> platformAt(std::span<const Tile> floor, double place) const;
    /// How much of a move by `degrees` a ball makes that is level with the floor, before a
    /// platform's side stops it.
    double freeMove(std::span<const Tile> floor, double place, double degrees) const;
    /// One floor's part of all the tiles.
    std::span<const Tile> floorOf(std::span<const Tile> tiles, int row) const
    {
        return tiles.subspan(size_t(row) * size_t(m_columns), size_t(m_columns));
    }

    bool operator==(const Tower&) const = default;

private:
    struct Ring {
        double spin = 0;
        double offset = 0;

        bool operator==(const Ring&) const = default;
    };

    int wrapped(int64_t column) const { return int((column % m_columns + m_columns) % m_columns); }

    std::vector<Ring> m_floors;
    int m_columns;
    double m_circumference;
    double m_sector;
    double m_halfBall; ///< In sectors.
    double m_radius;
    double m_floorGap;
    double m_thickness;
};

} // namespace carom
