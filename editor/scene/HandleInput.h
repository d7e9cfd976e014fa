#pragma once

#include "editor/scene/Handle.h"

#include <QObject>

#include <optional>

namespace carom {

class FieldView;
class Stage;

/// Lets the stage's handles be dragged in one view. Esc puts a handle back.
class HandleInput : public QObject {
public:
    HandleInput(Stage& stage, FieldView& view, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Handle> handleAt(QPointF pixel) const;
    bool hover(QPointF pixel);

    Stage& m_stage;
    FieldView& m_view;
    std::optional<Handle> m_dragged;
    Vec2 m_grip{}; ///< From the pointer to the handle, so that it does not jump when taken.
    bool m_hovering = false;
};

} // namespace carom
