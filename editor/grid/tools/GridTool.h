#pragma once

#include "editor/grid/canvas/Canvas.h"

namespace carom {

/// Where a tool is applied, and how. The cell may lie outside the grid.
struct Touch {
    Cell cell;
    bool secondary = false; ///< The right button.
    Qt::KeyboardModifiers keys;
};

/// What a drag over the grid does, in either view or by the keys. The drag is one gesture of the
/// document, so a tool just edits.
class GridTool {
public:
    explicit GridTool(Canvas& canvas) : m_canvas(canvas) {}
    virtual ~GridTool() = default;

    virtual void press(const Touch& touch) = 0;
    virtual void dragTo(const Touch& /*touch*/) {}
    /// What a click there would do.
    virtual std::vector<Ghost> preview(Cell /*cell*/) const { return {}; }
    /// For the status bar.
    virtual QString hint() const = 0;
    /// Else a click with it picks a kind.
    virtual bool usesControlKey() const { return false; }

protected:
    Canvas& canvas() const { return m_canvas; }

private:
    Canvas& m_canvas;
};

} // namespace carom
