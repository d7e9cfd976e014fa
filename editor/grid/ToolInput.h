#pragma once

#include "core/level/CellGrid.h"

#include <QObject>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace carom {

class FieldView;
class Toolbox;

/// Works the tools by the mouse, a finger and the keys in one view.
class ToolInput : public QObject {
public:
    /// In a view with a camera, that keeps the right button, Alt, and drags beside the grid.
    enum class Camera { None, Orbit };

    ToolInput(Toolbox& tools, FieldView& view, Camera camera, QObject* parent);

    /// The brick that is seen at a pixel, whatever decoration lies before it; else the cell in
    /// which one would be. It may lie outside the grid.
    std::optional<Cell> cellAt(QPointF pixel) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);
    void step(Cell way, Qt::KeyboardModifiers keys);
    void follow(Cell cell);

    Toolbox& m_tools;
    FieldView& m_view;
    Camera m_camera;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_pressed = false; ///< Whether the drag under way began in this view.
    bool m_onGround = false;
    Cell m_last; ///< Of a drag; past the seam of a tower, it counts on.
};

} // namespace carom
