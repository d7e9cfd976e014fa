#include "editor/viewport/CameraInput.h"

#include "editor/handles/ZoomGestures.h"
#include "editor/viewport/OrbitCamera.h"

#include <QLineF>

namespace carom {
namespace {

constexpr double degreesPerPixel = 0.35;

} // namespace

bool CameraInput::handle(QEvent& event)
{
    if (const auto zoom = touchpadZoom(event)) {
        m_camera.zoom(*zoom, static_cast<QNativeGestureEvent&>(event).position());
        return true;
    }
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        m_lastPointer = static_cast<QMouseEvent&>(event).position();
        m_dragging = true;
        return true;
    case QEvent::MouseMove: return drag(static_cast<QMouseEvent&>(event));
    case QEvent::MouseButtonRelease: m_dragging = false; return true;
    case QEvent::Wheel: scroll(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate: return touch(static_cast<QTouchEvent&>(event));
    default: return false;
    }
}

bool CameraInput::drag(const QMouseEvent& event)
{
    if (!m_dragging || event.buttons() == Qt::NoButton)
        return false;
    move(event.position() - std::exchange(m_lastPointer, event.position()),
         event.buttons().testFlag(Qt::MiddleButton) ||
             event.modifiers().testFlag(Qt::ShiftModifier));
    return true;
}

void CameraInput::scroll(const QWheelEvent& event)
{
    if (const auto slide = touchpadSlide(event))
        move(*slide, event.modifiers().testFlag(Qt::ShiftModifier));
    else
        m_camera.zoom(wheelZoom(event), event.position());
}

/// One finger is left to Qt, which makes mouse events of it.
bool CameraInput::touch(const QTouchEvent& event)
{
    const QList<QEventPoint>& fingers = event.points();
    if (fingers.size() < 2)
        return false;
    m_dragging = false;
    const QLineF now(fingers[0].position(), fingers[1].position());
    const auto before = [](const QEventPoint& finger) {
        return finger.state() == QEventPoint::Updated ? finger.lastPosition() : finger.position();
    };
    const QLineF last(before(fingers[0]), before(fingers[1]));
    m_camera.pan(now.center() - last.center());
    if (last.length() > 1 && now.length() > 1)
        m_camera.zoom(now.length() / last.length(), now.center());
    return true;
}

void CameraInput::move(QPointF pixels, bool panning)
{
    if (panning)
        m_camera.pan(pixels);
    else
        m_camera.orbit(-pixels.y() * degreesPerPixel, pixels.x() * -degreesPerPixel);
}

} // namespace carom
