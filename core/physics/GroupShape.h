#pragma once

#include "core/level/BrickGroup.h"
#include "core/physics/Lattice.h"
#include "core/physics/Solid.h"

namespace carom {

/// Degrees by which a cell is turned in its group.
inline double bendOf(const BrickGroup& group, Cell cell)
{
    return group.ring > 0 ? 90 + 360.0 * cell.column / group.layout.columns() : 0;
}

/// Where a group's cells lie in its own axes, whose origin is its centre.
class GroupShape {
public:
    /// `settings` are the level's.
    GroupShape(const BrickGroup& group, const Settings& settings);

    /// Of a ring, as it would lie flat.
    const Lattice& lattice() const { return m_lattice; }
    bool isRing() const { return m_ring > 0; }
    /// Each brick, in the axes of its own cell.
    Box brick() const { return {-m_half, m_half}; }
    Placement placementOf(Cell cell) const
    {
        if (!isRing())
            return {m_lattice.brickBox(cell).centre()};
        const Vec2 outward = m_outward[cell.column];
        return {outward * radiusOf(cell.row), {-outward}};
    }
    double radiusOf(int row) const { return m_ring + row * m_lattice.pitch().y; }

    /// No brick is further from the centre.
    double reach() const { return m_reach; }
    /// No brick is nearer to the point.
    double gapTo(Vec2 point) const;

    /// Calls `visit(Cell)` for each cell that the ball may touch.
    template <typename Visit>
    void visitAlong(const Sweep& sweep, Visit visit) const
    {
        if (!isRing()) {
            m_lattice.visitAlong(sweep, 1, visit);
            return;
        }
        const Vec2 middle = sweep.from + sweep.move / 2.0;
        for (int column = 0; column < m_lattice.columns(); ++column) {
            const Vec2 outward = m_outward[column];
            const auto extent = [&](Vec2 axis) {
                return std::abs(dot(sweep.move, axis)) / 2 + sweep.radius + contactSlop;
            };
            if (std::abs(dot(middle, rightOf(outward))) > m_half.x + extent(rightOf(outward)))
                continue;
            const double out = dot(middle, outward) - m_ring;
            const double spread = m_half.y + extent(outward);
            const double pitch = m_lattice.pitch().y;
            const double last = std::min((out + spread) / pitch, m_lattice.rows() - 1.0);
            for (int row = int(std::clamp((out - spread) / pitch, 0.0, 1e6)); row <= last; ++row)
                visit(Cell{column, row});
        }
    }

private:
    Lattice m_lattice;
    Vec2 m_half;
    double m_ring;
    double m_reach;
    std::vector<Vec2> m_outward; ///< By column of a ring.
};

} // namespace carom
