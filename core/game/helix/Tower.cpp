#include "core/game/helix/Tower.h"

#include "core/game/Input.h"

#include <numbers>

namespace carom {
namespace {

double circumferenceOf(const Settings& settings)
{
    return 2 * std::numbers::pi * settings.helix.radius;
}

/// How far the ball reaches to either side, in sectors. It is a little less than its radius, so
/// that a ball which a platform's side has stopped is not taken to be inside it.
double reachOf(double halfBall)
{
    return halfBall - std::min(1e-7, halfBall / 4);
}

} // namespace

Lattice towerLattice(const Settings& settings, int columns, int rows)
{
    const double width = circumferenceOf(settings) / std::max(columns, 1);
    return {
        {0, 0}, {width, settings.helix.thickness}, {width, settings.helix.floorGap}, columns, rows};
}

Tower::Tower(const Settings& settings, const CellGrid& layout, const Spin& spin)
    : m_floors(size_t(layout.rows())), m_columns(layout.columns()),
      m_circumference(circumferenceOf(settings)), m_sector(360.0 / std::max(m_columns, 1)),
      m_halfBall(degreesOf(settings.ball.radius) / m_sector), m_radius(settings.ball.radius),
      m_floorGap(settings.helix.floorGap), m_thickness(settings.helix.thickness)
{
    setSpin(spin, 0);
}

double Tower::xOf(double turn) const
{
    const double x = arcOf(turn - 360.0 * double(roundedDown(turn / 360)));
    return x >= 0 && x < m_circumference ? x : 0;
}

int Tower::floorBelow(double y) const
{
    // Division finds it to within one; the heights themselves decide, so that all agree on a tie.
    int row = int(std::clamp((heightOn(0) - y) / m_floorGap, 0.0, double(rows())));
    while (row < rows() && heightOn(row) > y)
        ++row;
    return row;
}

int Tower::floorAbove(double y) const
{
    int row = int(std::clamp((heightUnder(0) - y) / m_floorGap + 2, 0.0, double(rows()))) - 1;
    while (row >= 0 && heightUnder(row) < y)
        --row;
    return row;
}

double Tower::spun(int row, int64_t tick) const
{
    return m_floors[row].offset + m_floors[row].spin * double(tick) / ticksPerSecond;
}

void Tower::setSpin(const Spin& spin, int64_t tick)
{
    for (int row = 0; row < rows(); ++row) {
        const auto found = spin.find(row);
        const double speed = found == spin.end() ? 0 : found->second;
        Ring& ring = m_floors[row];
        ring.offset += (ring.spin - speed) * double(tick) / ticksPerSecond;
        ring.spin = speed;
    }
}

std::optional<int> Tower::platformAt(std::span<const Tile> floor, double place) const
{
    const double middle = place / m_sector;
    const double reach = reachOf(m_halfBall);
    int64_t left = roundedDown(middle);
    int64_t right = left + 1;
    for (int tried = 0; tried < m_columns; ++tried) {
        const double toLeft = middle - double(left + 1);
        const double toRight = double(right) - middle;
        if (std::min(toLeft, toRight) >= reach)
            break;
        const int column = wrapped(toLeft <= toRight ? left-- : right++);
        if (floor[column] != noTile)
            return column;
    }
    return std::nullopt;
}

double Tower::freeMove(std::span<const Tile> floor, double place, double degrees) const
{
    // A move to the left is worked out as its mirror image, in which column c is column −1 − c.
    const double way = degrees < 0 ? -1 : 1;
    const double middle = way * place / m_sector;
    const int64_t first = -roundedDown(-(middle + reachOf(m_halfBall)));
    for (int64_t column = first; column < first + m_columns; ++column) {
        const double room = std::max(double(column) - middle - m_halfBall, 0.0) * m_sector;
        if (room >= way * degrees)
            break;
        if (floor[wrapped(way > 0 ? column : -1 - column)] != noTile)
            return way * room;
    }
    return degrees;
}

} // namespace carom
