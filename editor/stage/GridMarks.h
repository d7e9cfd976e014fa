#pragma once

#include "core/edits/drawing/Shapes.h"
#include "core/physics/Lattice.h"
#include "core/scene/Scene.h"

namespace carom {

/// A cell as a click would leave it.
struct Ghost {
    Cell cell;
    Rgba color = 0; ///< 0 for an empty cell.

    bool operator==(const Ghost&) const = default;
};

/// What the drawing tools show over the grid, in both views.
struct GridMarks {
    std::optional<Cell> hovered;
    std::vector<Ghost> ghosts;
    Mirror mirror;

    void addTo(Scene& scene, const Lattice& lattice, const CellGrid& layout) const;
};

inline constexpr Rgba selectionColor = 0xff5fd4ff;

/// Hatches the cells that `locked` has a tile in.
void addLocks(Scene& scene, const Lattice& lattice, const CellGrid& locked);
/// The lines between all cells.
void addCellLines(Scene& scene, const Lattice& lattice);
/// Around those cells, at the height of the bricks' faces.
void addOutline(Scene& scene, const Lattice& lattice, const CellMask& cells, Rgba color,
                double pixels);

} // namespace carom
