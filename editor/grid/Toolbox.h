#pragma once

#include "editor/grid/canvas/FloatingCells.h"
#include "editor/grid/tools/PickerTool.h"
#include "editor/grid/tools/StampTool.h"

#include <QObject>

namespace carom {

class Stage;

/// Applies the current tool, whichever view or key it is worked by. A drag is one undo step.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Stage& stage);

    Canvas& canvas() { return m_canvas; }
    FloatingCells& floating() { return m_floating; }
    StampTool& stampTool() { return m_stampTool; }
    PickerTool& picker() { return m_picker; }
    Stage& stage() const { return m_stage; }

    GridTool* tool() const { return m_tool; }
    void setTool(GridTool* tool);
    /// Takes up the stamp tool with that stamp.
    void hold(Pack stamp);

    void press(const Touch& touch);
    /// With a button down or not.
    void moveTo(Cell cell, Qt::KeyboardModifiers keys);
    void release();
    /// Takes back the drag, or else puts the stamp away, or else selects nothing, or else closes
    /// the open group.
    void cancel();
    /// The pointer has left the view.
    void leave();

    bool dragging() const;
    /// The grid's cell under the pointer.
    std::optional<Cell> hoveredCell() const { return m_hovered; }
    /// For after a change of the canvas's options.
    void showMarks();

signals:
    void toolChanged();
    void hoverChanged();
    /// The designer is done with the picker or the stamp.
    void toolSpent();

private:
    GridMarks marks() const;
    void hover(std::optional<Cell> cell);

    Stage& m_stage;
    Document& m_document;
    Canvas m_canvas;
    FloatingCells m_floating{m_canvas};
    StampTool m_stampTool{m_canvas};
    PickerTool m_picker{m_canvas};
    GridTool* m_tool = nullptr;
    std::optional<Touch> m_drag;
    CellMask m_selectedBefore;
    bool m_inTool = false; ///< Whether a change of the document is the tool's own.
    bool m_interrupted = false;
    std::optional<Cell> m_hovered;
};

} // namespace carom
