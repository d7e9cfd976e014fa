#include "editor/play/Controls.h"

#include "core/scene/Status.h"
#include "editor/handles/FieldView.h"

#include <QApplication>
#include <QCursor>
#include <QMouseEvent>
#include <QWindow>

namespace carom {

void giveKeysTo(FieldView& view)
{
    // An embedded window that is given the focus while it has it passes it on to the next widget.
    const QWindow* focused = QGuiApplication::focusWindow();
    if (!focused || !focused->parent() || QApplication::focusWidget())
        view.takeFocus();
}

Controls::Controls(FieldView& view, GameUi& ui) : m_view(view), m_ui(&ui)
{
    view.addInputFilter(this);
}

Input Controls::decide(const Game& game)
{
    m_hands.key = int(m_right) - int(m_left);
    std::optional<double> target = m_ui->steer(game, m_hands, m_view);
    if (target && !std::isnan(*target))
        target = roundedTarget(*target, targetStepOf(game));
    return {.target = target, .launch = std::exchange(m_launching, false)};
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
        if (m_hands.pointer && !m_touching)
            m_hands.pointer = m_view.fromScreen(QCursor::pos());
        return false;
    case QEvent::FocusOut: m_left = m_right = m_hands.pressed = false; return false;
    default: return false;
    }
}

/// The left button is for playing; the others stay with the camera.
bool Controls::useMouse(const QMouseEvent& event)
{
    m_hands.pointer = event.position();
    m_hands.pressed = event.buttons().testFlag(Qt::LeftButton);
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
        m_hands.pointer.reset();
    }
    return true;
}

} // namespace carom
