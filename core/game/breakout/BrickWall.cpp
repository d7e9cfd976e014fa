#include "core/game/breakout/BrickWall.h"

namespace carom {

BrickWall::BrickWall(const Pack& pack, const Level& level, const Settings& settings)
    : m_lattice(settings, level.layout.columns(), level.layout.rows()),
      m_tiles(level.layout.tiles().begin(), level.layout.tiles().end()), m_damage(m_tiles.size()),
      m_kinds(std::make_shared<const std::vector<BrickKind>>(pack.bricks)),
      m_breakableLeft(countBricks(pack, level).breakable)
{
}

bool BrickWall::overlaps(Vec2 centre, double radius) const
{
    bool found = false;
    m_lattice.visitAlong({centre, {}, radius}, 1, [&](Cell cell) {
        found = found || (m_tiles[m_lattice.indexOf(cell)] != noTile &&
                          distanceTo(m_lattice.brickBox(cell), centre) < radius - contactSlop);
    });
    return found;
}

bool BrickWall::hit(int index)
{
    if (++m_damage[index] < kind(m_tiles[index]).hits)
        return false;
    m_tiles[index] = noTile;
    m_damage[index] = 0;
    --m_breakableLeft;
    return true;
}

void BrickWall::retune(std::span<const BrickKind> palette)
{
    std::vector<BrickKind> kinds = *m_kinds;
    for (BrickKind& running : kinds) {
        const auto edited = std::ranges::find(palette, running.key, &BrickKind::key);
        if (edited != palette.end())
            running.bounce = edited->bounce;
    }
    m_kinds = std::make_shared<const std::vector<BrickKind>>(std::move(kinds));
}

void BrickWall::addTo(StateHash& hash) const
{
    // By key, so that the order of the palette makes no difference.
    for (size_t index = 0; index < m_tiles.size(); ++index) {
        if (m_tiles[index] != noTile)
            hash.add(uint32_t(index), kind(m_tiles[index]).key, m_damage[index]);
    }
}

} // namespace carom
