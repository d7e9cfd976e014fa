#pragma once

#include "core/game/StateHash.h"
#include "core/level/Pack.h"
#include "core/physics/Lattice.h"

namespace carom {

/// The bricks of a running game, in flat arrays indexed by cell.
class BrickWall {
public:
    BrickWall(const Pack& pack, const Level& level, const Settings& settings);

    const Lattice& lattice() const { return m_lattice; }
    std::span<const Tile> tiles() const { return m_tiles; }
    /// Hits taken, by cell.
    std::span<const uint16_t> damage() const { return m_damage; }
    std::span<const BrickKind> kinds() const { return *m_kinds; }
    const BrickKind& kind(Tile tile) const { return (*m_kinds)[tile - 1]; }
    int breakableLeft() const { return m_breakableLeft; }

    /// Whether a ball at `centre` would be partly inside a brick.
    bool overlaps(Vec2 centre, double radius) const;

    /// Damages a breakable brick, and says whether that broke it.
    bool hit(int index);

    /// Takes over the bounce rules of the kinds with the same keys.
    void retune(std::span<const BrickKind> palette);

    void addTo(StateHash& hash) const;

private:
    Lattice m_lattice;
    std::vector<Tile> m_tiles;
    std::vector<uint16_t> m_damage;
    std::shared_ptr<const std::vector<BrickKind>> m_kinds;
    int m_breakableLeft;
};

} // namespace carom
