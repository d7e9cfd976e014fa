#pragma once

#include "editor/arcade/Menu.h"

#include <QObject>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace carom {

/// Works a menu by mouse, keyboard and touch.
class MenuInput : public QObject {
    Q_OBJECT

public:
    /// Lights that item, or else the one that the panel names, or else the first that can be used.
    void open(Menu menu, int lit);
    /// Shows the same menu with other values, and keeps the light where it is.
    void update(Menu menu);
    void close();
    /// Null while none is open.
    const Menu* menu() const { return m_menu ? &*m_menu : nullptr; }

    /// Says whether the event is used up. Key releases and pointer moves never are, so that a
    /// paused game keeps track of them.
    bool handle(const QEvent& event, QSize view);

signals:
    void currentChanged();
    /// An item is about to act.
    void chosen();

private:
    bool useKey(const QKeyEvent& event);
    void useMouse(const QMouseEvent& event, QSize view);
    void useWheel(const QWheelEvent& event);
    void light(int item);
    /// Lights the next usable item after `from`, going round the ends.
    void lightNext(int from, int direction);
    void lightInNextLine(int direction);
    void choose();
    void step(int direction);

    std::optional<Menu> m_menu;
    int m_pressed = -1;
    int m_wheel = 0;
};

} // namespace carom
