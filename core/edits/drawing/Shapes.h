#pragma once

#include "core/edits/drawing/CellMask.h"

/// The cells that drawing tools cover.
namespace carom {

std::vector<Cell> rectangleCells(CellRect rect, bool filled);
/// The ellipse touches all four sides of `rect`.
std::vector<Cell> ellipseCells(CellRect rect, bool filled);

/// The cells like `start` that can be reached from it through the sides of such cells. If `within`
/// has `start`, the way stays inside it.
std::vector<Cell> floodCells(const CellGrid& grid, Cell start, bool wraps,
                             const CellMask& within = {});

/// The corner nearest to `to` that makes a square with `from`.
Cell squared(Cell from, Cell to);
/// The end nearest to `to` of a level, upright or diagonal line from `from`.
Cell straightened(Cell from, Cell to);

struct Mirror {
    bool leftRight = false;
    bool topBottom = false;

    /// The cell and its mirror images in the grid, each once.
    std::vector<Cell> imagesOf(Cell cell, const CellGrid& grid) const;
};

} // namespace carom
