#include "editor/play/Controls.h"

#include "editor/scene/FieldView.h"

#include <QApplication>
#include <QCursor>
#include <QMouseEvent>
#include <QWindow>

namespace carom {
namespace {

/// How long an arrow key takes to move the paddle across the field.
constexpr double crossingSeconds = 0.9;

} // namespace

void giveKeysTo(FieldView& view)
{
    // An embedded window that is given the focus while it has it passes it on to the next widget.
    const QWindow* focused = QGuiApplication::focusWindow();
    if (!focused || !focused->parent() || QApplication::focusWidget())
        view.takeFocus();
}

Controls::Controls(FieldView& view) : m_view(view)
{
    view.addInputFilter(this);
}

Input Controls::decide(const Game& played)
{
    const auto& game = dynamic_cast<const Breakout&>(played);
    // The ray is cast anew at every tick, since the camera may move under a pointer at rest.
    return {.target = m_pointer ? m_view.fieldPoint(*m_pointer, game.paddle().centre.y).x
                                : keyTarget(game),
            .launch = std::exchange(m_launching, false)};
}

bool Controls::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return useMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return useKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        // A quick flick leaves the view without a last move at its edge.
        if (m_pointer && !m_touching)
            m_pointer = m_view.fromScreen(QCursor::pos());
        return false;
    case QEvent::FocusOut: m_left = m_right = false; return false;
    default: return false;
    }
}

/// The left button is for playing; the others stay with the camera.
bool Controls::useMouse(const QMouseEvent& event)
{
    m_pointer = event.position();
    m_touching = event.deviceType() == QInputDevice::DeviceType::TouchScreen;
    if (event.button() != Qt::LeftButton)
        return false;
    // A finger first has to bring the paddle to where it wants it.
    if (event.type() == (m_touching ? QEvent::MouseButtonRelease : QEvent::MouseButtonPress)) {
        giveKeysTo(m_view);
        emit triggered();
    }
    return true;
}

bool Controls::useKey(const QKeyEvent& event)
{
    if (event.key() != Qt::Key_Left && event.key() != Qt::Key_Right)
        return false;
    if (!event.isAutoRepeat()) {
        (event.key() == Qt::Key_Left ? m_left : m_right) = event.type() == QEvent::KeyPress;
        m_pointer.reset();
        m_keyTarget.reset();
    }
    return true;
}

std::optional<double> Controls::keyTarget(const Breakout& game)
{
    if (m_left == m_right)
        return std::nullopt;
    // Left is the player's left, also with the camera behind the field.
    const Vec2 paddle = game.paddle().centre;
    const bool mirrored = m_view.pixelOf(paddle + Vec2(1, 0)).x() < m_view.pixelOf(paddle).x();
    const double step = game.settings().field.width / crossingSeconds * tickSeconds;
    m_keyTarget = m_keyTarget.value_or(paddle.x) + (m_right != mirrored ? step : -step);
    return m_keyTarget;
}

} // namespace carom
