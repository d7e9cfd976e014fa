#pragma once

#include "core/edits/drawing/Patch.h"
#include "editor/grid/canvas/Canvas.h"

#include <QCoreApplication>

namespace carom {

/// Moves and turns the selected cells. Until something else changes, they float: what they have
/// passed over is not lost, and nor is a part that has been outside the grid.
class FloatingCells {
    Q_DECLARE_TR_FUNCTIONS(carom::FloatingCells)

public:
    explicit FloatingCells(Canvas& canvas) : m_canvas(canvas) {}

    void move(Cell way);
    /// About their middle.
    void turn(Turn turn);

private:
    bool lift();
    void drop(const QString& text, const QString& mergeKey);

    Canvas& m_canvas;
    Patch m_patch;
    Pack m_palette;       ///< The document's kinds, and the triangles that a turn has added.
    Cell m_doubledMiddle; ///< Whole, even where the middle lies between two cells.
    Level m_under;
    /// How the last drop left things.
    std::optional<std::tuple<Level, CellMask, Layer>> m_left;
};

} // namespace carom
