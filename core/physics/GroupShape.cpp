#include "core/physics/GroupShape.h"

#include "core/base/Trig.h"

namespace carom {
namespace {

Lattice centredLattice(const CellGrid& layout, const Settings& settings)
{
    const Vec2 brick{settings.grid.brickWidth, settings.grid.brickHeight};
    const Vec2 pitch = brick + settings.grid.padding;
    const Vec2 size = pitch * Vec2(layout.columns(), layout.rows()) - settings.grid.padding;
    return {{-size.x / 2, size.y / 2}, brick, pitch, layout.columns(), layout.rows()};
}

} // namespace

GroupShape::GroupShape(const BrickGroup& group, const Settings& settings)
    : m_lattice(centredLattice(group.layout, group.withOwnGrid(settings))),
      m_half(m_lattice.brickBox({}).size() / 2.0), m_ring(group.ring)
{
    m_reach = isRing() ? length(m_half + Vec2(0, radiusOf(m_lattice.rows() - 1)))
                       : length(m_lattice.bounds().size()) / 2;
    for (int column = 0; isRing() && column < m_lattice.columns(); ++column)
        m_outward.push_back(turned({1, 0}, -360.0 * column / m_lattice.columns()));
}

double GroupShape::gapTo(Vec2 point) const
{
    if (!isRing())
        return distanceTo(m_lattice.bounds(), point);
    const double out = length(point);
    return std::max({out - m_reach, m_ring - m_half.y - out, 0.0});
}

} // namespace carom
