#pragma once

#include "core/lab/KindRoles.h"
#include "core/level/Pack.h"

#include <functional>

namespace carom {

/// A level that is being changed edit by edit, as a designer would: one part of the picture at a
/// time, on both sides alike, and never in a locked cell.
class Draft {
public:
    /// The cells with the lowest numbers are taken first.
    using Order = std::function<double(Cell)>;
    /// What a cell is to hold, or nothing if it is not one to change.
    using Change = std::function<std::optional<Tile>(Cell)>;

    Draft(const Pack& whole, const KindRoles& roles, const Level& unchanged, Level start,
          Order order, uint64_t seed);

    const Pack& pack;
    const KindRoles& kinds;
    const Level& original; ///< What the changes are counted from.
    const Settings settings;
    Level level;
    Random random;

    /// Changes the first cell that can be, with its mirror images. False if there is none, or if a
    /// quarter of the bricks would be changed.
    bool edit(Layer layer, const Change& change);
    /// So that `edit` passes over the cells that it last changed from now on.
    void shunLast() { m_shunned.insert(m_shunned.end(), m_last.begin(), m_last.end()); }

    Tile at(Cell cell) const { return level.layout.at(cell); }
    /// Left, right, above and below.
    std::array<Tile, 4> beside(Cell cell) const;
    std::array<Tile, 4> beside(Cell cell, const CellGrid& layout) const;

private:
    std::vector<Cell> imagesOf(Cell cell) const;

    std::vector<Cell> m_cells; ///< In order.
    std::vector<Cell> m_last;
    std::vector<Cell> m_shunned;
    Cell m_mirror;           ///< A cell and its image add up to this.
    bool m_mirrored = false; ///< Left to right, or nearly.
    bool m_mirroredDown = false;
    int m_bricks = 0;
};

} // namespace carom
