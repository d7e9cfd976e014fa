#pragma once

#include "editor/handles/Handle.h"

#include <QObject>
#include <QPointF>

#include <optional>
#include <span>

class QKeyEvent;
class QMouseEvent;

namespace carom {

class FieldView;
class Stage;

/// Lets objects be placed, points be picked and the stage's handles be dragged in one view. A drag
/// is one undo step, and Esc cancels it.
class HandleInput : public QObject {
public:
    HandleInput(Stage& stage, FieldView& view, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QMouseEvent& event);
    bool pick(const QMouseEvent& event);
    bool doubleClick(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release();
    bool useKey(const QKeyEvent& event);
    bool endDrag();
    std::optional<Handle> handleAt(QPointF pixel) const;
    std::optional<Handle> coveringAt(QPointF pixel, std::span<const Handle> handles) const;

    Stage& m_stage;
    FieldView& m_view;
    std::optional<Handle> m_dragged;
    std::optional<QPointF> m_pressedAt; ///< Until a press turns out to be a drag.
    Vec2 m_grip{}; ///< From the pointer to the handle, so that it does not jump when taken.
    Qt::CursorShape m_pointer = Qt::ArrowCursor;
};

} // namespace carom
