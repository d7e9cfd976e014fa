#pragma once

#include "core/edits/drawing/CellMask.h"
#include "core/level/Pack.h"

namespace carom {

enum class Turn { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

CellGrid turnedGrid(const CellGrid& grid, Turn turn);
Vec2 turnedVector(Vec2 vector, Turn turn);
BrickShape turnedShape(BrickShape shape, Turn turn);

/// Cells lifted out of a level, in tiles of its pack's palettes. An empty cell of a patch lets
/// what lies under it show.
struct Patch {
    CellGrid bricks;
    CellGrid drops; ///< As large as the bricks.
    CellGrid shape; ///< Likewise: which cells were selected.

    /// What `mask`, which is not empty, has of the level: the drops, and unless `layer` is theirs,
    /// the bricks.
    static Patch of(const Level& level, const CellMask& mask, Layer layer);
    /// Of bricks or drops alone.
    static Patch of(const CellGrid& grid, Layer layer);

    Cell size() const { return {shape.columns(), shape.rows()}; }
    bool empty() const;
    const CellGrid& grid(Layer layer) const { return layer == Layer::Bricks ? bricks : drops; }
    Patch turned(Turn turn) const;

    /// Lays it on the level, and returns the cells that its shape covers. What lies outside the
    /// grid is left out.
    CellMask layOn(Level& level, Cell topLeft, bool wraps) const;

    bool operator==(const Patch&) const = default;
};

/// Empties what `Patch::of` would take.
void eraseCells(Level& level, const CellMask& mask, Layer layer);

} // namespace carom
