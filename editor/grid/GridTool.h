#pragma once

#include "core/level/CellGrid.h"

#include <QString>

namespace carom {

/// What a drag over the grid does. The drag is one gesture of the document, so a tool just edits.
/// Cells may lie outside the grid.
class GridTool {
public:
    virtual ~GridTool() = default;

    /// `secondary` is set for the right button.
    virtual void press(Cell cell, bool secondary) = 0;
    virtual void dragTo(Cell cell) = 0;

    /// What a click would leave in a cell, for the view to show under the pointer.
    virtual Tile tile() const = 0;
    /// For the status bar.
    virtual QString hint() const = 0;
};

} // namespace carom
