#pragma once

#include "core/base/BoundedList.h"
#include "core/base/Shared.h"
#include "core/base/StateHash.h"
#include "core/level/Pack.h"
#include "core/physics/BrickOutline.h"
#include "core/physics/Lattice.h"

namespace carom {

/// The bricks of a running game, in flat arrays indexed by cell: the layout's, then each group's.
/// So all rules of damage hold in a group, and only `GroupField` knows where its bricks are.
class BrickWall {
public:
    BrickWall(const Pack& pack, const Level& level, const Lattice& lattice);

    const Lattice& lattice() const { return m_lattice; }
    /// The layout's alone, like the lattice.
    std::span<const Tile> tiles() const { return std::span(m_tiles).first(size_t(m_layoutCells)); }
    std::span<const Tile> allTiles() const { return m_tiles; }

    /// The group that has the cell, or -1 for the layout.
    int groupOf(int index) const { return index < m_layoutCells ? -1 : findGroup(index); }
    /// Within its group.
    Cell cellOf(int index) const;
    int indexOf(int group, Cell cell) const
    {
        return group < 0 ? m_lattice.indexOf(cell)
                         : m_groups[group].first + cell.row * m_groups[group].columns + cell.column;
    }
    /// A group's first index, and the one after its last.
    std::pair<int, int> rangeOf(int group) const
    {
        return {m_groups[group].first, indexOf(group, {0, m_groups[group].rows})};
    }
    /// Calls `visit(index)` for each of the up to eight cells around one. A ring has no ends.
    template <typename Visit>
    void visitNeighbours(int index, Visit visit) const
    {
        const int group = groupOf(index);
        if (group < 0) {
            m_lattice.visitNeighbours(index, visit);
            return;
        }
        const Section& section = m_groups[group];
        const Cell middle = cellOf(index);
        const bool wraps = section.ring && section.columns > 2;
        for (int row = std::max(middle.row - 1, 0); row < std::min(middle.row + 2, section.rows);
             ++row) {
            for (int aside = middle.column - 1; aside <= middle.column + 1; ++aside) {
                const Cell cell{wraps ? (aside + section.columns) % section.columns : aside, row};
                if (cell != middle && cell.column >= 0 && cell.column < section.columns)
                    visit(indexOf(group, cell));
            }
        }
    }

    /// Hits taken, by cell.
    std::span<const uint16_t> damage() const { return m_damage; }
    std::span<const BrickKind> kinds() const { return *m_kinds; }
    const BrickKind& kind(Tile tile) const { return (*m_kinds)[tile - 1]; }
    /// The cell holds a brick.
    const BrickKind& kindAt(int index) const { return kind(m_tiles[index]); }
    int breakableLeft() const { return m_breakableLeft; }
    int breakableLeftIn(int group) const { return m_groups[group].breakable; }
    int bricksLeftIn(int group) const { return m_groups[group].bricks; }
    bool canBeWon() const { return m_breakableLeft > 0 || m_hasGoal; }
    /// Whether the cell holds an invisible brick that has not been hit yet.
    bool hidden(int index) const { return !m_hidden.empty() && m_hidden[index] != 0; }
    /// Changes whenever a brick's tile, damage or visibility does.
    uint64_t version() const { return m_version; }
    /// Whether any brick in the level can explode or grow, so that one hit may change many cells.
    bool reactive() const { return m_reactive; }

    /// Whether any is deadly, or can grow one that is.
    bool mayKill() const { return m_mayKill; }
    /// The first brick of the layout in the ball's way, among those for whose index `isSolid`
    /// holds.
    template <typename IsSolid>
    std::optional<CellImpact> firstImpactWhere(const Sweep& sweep, IsSolid isSolid) const
    {
        return m_lattice.firstImpactWhere(sweep, isSolid, [&](int index, const Box& box) {
            return m_shaped ? BrickOutline{box, kindAt(index).shape}.impactOf(sweep)
                            : sweepBox(sweep, box);
        });
    }
    std::optional<CellImpact> firstImpact(const Sweep& sweep) const
    {
        return firstImpactWhere(sweep, [this](int index) { return m_tiles[index] != noTile; });
    }
    /// Whether a ball at `centre` would be partly inside a brick of the layout.
    bool overlaps(Vec2 centre, double radius) const;

    void reveal(int index);
    /// Damages a breakable brick, and says whether that was its last hit. It is not removed.
    bool hit(int index, double time);
    void remove(int index);
    /// Fills an empty cell.
    void place(int index, Tile tile, double time);
    /// Leaves every breakable brick with one hit.
    void soften(double time);
    /// Changes the version, for when something else has changed how the bricks look.
    void touch() { ++m_version; }

    bool healing() const { return !m_wounds.empty(); }
    /// The hits that are yet to heal, and when the first does.
    int wounds() const;
    double nextHealing() const;
    /// Gives a hit back to each brick whose time has come, and calls `healed(index)` for it.
    template <typename Healed>
    void heal(double time, Healed healed)
    {
        for (Wound& wound : m_wounds) {
            if (wound.healsAt > time + 1e-9)
                continue;
            wound.healsAt += kindAt(wound.index).heals;
            --m_damage[wound.index];
            ++m_version;
            healed(wound.index);
        }
        std::erase_if(m_wounds, [&](const Wound& wound) { return m_damage[wound.index] == 0; });
    }

    /// Takes over the bounce rules of the kinds with the same keys.
    void retune(std::span<const BrickKind> palette);

    void addTo(StateHash& hash) const;

    bool operator==(const BrickWall&) const = default;

private:
    struct Wound {
        int index;
        double healsAt;

        bool operator==(const Wound&) const = default;
    };

    /// A group's part of the arrays.
    struct Section {
        int first;
        int columns;
        int rows;
        bool ring;
        int bricks = 0;
        int breakable = 0;

        bool operator==(const Section&) const = default;
    };

    int findGroup(int index) const;
    /// Counts the brick in that cell in, or out.
    void count(int index, int change);
    /// The brick is not among the wounds.
    void wound(int index, int damage, double time);
    void forgetWound(int index);

    Lattice m_lattice;
    int m_layoutCells;
    std::vector<Section> m_groups;
    std::vector<Tile> m_tiles;
    std::vector<uint16_t> m_damage;
    std::vector<uint8_t> m_hidden; ///< Empty unless the level can have invisible bricks.
    BoundedList<Wound> m_wounds;   ///< The damaged bricks that heal.
    Shared<std::vector<BrickKind>> m_kinds;
    uint64_t m_version = 0;
    int m_breakableLeft = 0;
    bool m_hasGoal = false;
    bool m_mayKill = false;
    bool m_reactive = false;
    bool m_shaped = false;
};

} // namespace carom
