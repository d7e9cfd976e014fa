#include "editor/scene/HandleInput.h"

#include "editor/scene/FieldView.h"
#include "editor/scene/Stage.h"

#include <QLineF>
#include <QMouseEvent>

namespace carom {
namespace {

constexpr double reachPixels = 9;

} // namespace

HandleInput::HandleInput(Stage& stage, FieldView& view, QObject* parent)
    : QObject(parent), m_stage(stage), m_view(view)
{
    view.addInputFilter(this);
}

bool HandleInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && m_dragged &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        m_dragged->moveTo(m_dragged->position);
        m_dragged.reset();
        return true;
    }
    if (event->type() == QEvent::FocusOut)
        m_dragged.reset();
    if (!event->isSinglePointEvent())
        return false;

    const auto* mouse = static_cast<QSinglePointEvent*>(event);
    const auto pointer = [&] {
        return m_view.fieldPoint(mouse->position(), m_dragged->position.y);
    };
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_dragged = mouse->button() == Qt::LeftButton ? handleAt(mouse->position()) : std::nullopt;
        if (m_dragged)
            m_grip = m_dragged->position - pointer();
        return m_dragged.has_value();
    case QEvent::MouseMove:
        if (!m_dragged)
            return mouse->buttons() == Qt::NoButton && hover(mouse->position());
        m_dragged->moveTo(pointer() + m_grip);
        return true;
    case QEvent::MouseButtonRelease: return std::exchange(m_dragged, std::nullopt).has_value();
    default: return false;
    }
}

std::optional<Handle> HandleInput::handleAt(QPointF pixel) const
{
    std::optional<Handle> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Handle& handle : m_stage.handles()) {
        const QPointF centre = m_view.pixelOf(handle.position);
        const QPointF rim = m_view.pixelOf(handle.position + Vec2(handle.radius, 0));
        const double distance = QLineF(centre, pixel).length();
        if (distance < least && distance <= QLineF(centre, rim).length() + reachPixels) {
            nearest = handle;
            least = distance;
        }
    }
    return nearest;
}

bool HandleInput::hover(QPointF pixel)
{
    const bool over = handleAt(pixel).has_value();
    if (std::exchange(m_hovering, over) != over)
        m_view.setPointerShape(over ? Qt::OpenHandCursor : Qt::ArrowCursor);
    return over;
}

} // namespace carom
