#include "editor/arcade/MenuInput.h"

#include <QMouseEvent>

#include <algorithm>

namespace carom {
namespace {

/// How far from a slider's ends, as a share of its length, a press still takes hold of it.
constexpr double sliderReach = 0.15;

/// Calls a copy, since an action may replace the menu that holds it.
template <typename... Arguments>
void run(const std::function<void(Arguments...)>& action, Arguments... arguments)
{
    if (action)
        std::function<void(Arguments...)>{action}(arguments...);
}

} // namespace

void MenuInput::open(Menu menu, int lit)
{
    m_pressed = -1;
    m_menu = std::move(menu);
    if (m_menu->isUsable(lit))
        m_menu->panel.current = lit;
    const int count = int(m_menu->actions.size());
    for (int item = 0; item < count && !m_menu->isUsable(m_menu->panel.current); ++item)
        m_menu->panel.current = item;
}

void MenuInput::update(Menu menu)
{
    const int pressed = m_pressed;
    open(std::move(menu), m_menu->panel.current);
    m_pressed = pressed;
}

void MenuInput::close()
{
    m_menu.reset();
}

bool MenuInput::handle(const QEvent& event, QSize view)
{
    if (!m_menu)
        return false;
    switch (event.type()) {
    case QEvent::KeyPress: return useKey(static_cast<const QKeyEvent&>(event));
    case QEvent::Wheel: useWheel(static_cast<const QWheelEvent&>(event)); return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        useMouse(static_cast<const QMouseEvent&>(event), view);
        return event.type() != QEvent::MouseMove;
    default: return false;
    }
}

bool MenuInput::useKey(const QKeyEvent& event)
{
    const int current = m_menu->panel.current;
    switch (event.key()) {
    case Qt::Key_Up: lightInNextLine(-1); break;
    case Qt::Key_Down: lightInNextLine(1); break;
    case Qt::Key_Backtab: lightNext(current, -1); break;
    case Qt::Key_Tab: lightNext(current, 1); break;
    case Qt::Key_Home: lightNext(-1, 1); break;
    case Qt::Key_End: lightNext(0, -1); break;
    case Qt::Key_Left: step(-1); break;
    case Qt::Key_Right: step(1); break;
    case Qt::Key_PageUp: run(m_menu->turnPage, -1); break;
    case Qt::Key_PageDown: run(m_menu->turnPage, 1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (!event.isAutoRepeat())
            choose();
        break;
    case Qt::Key_Escape:
        if (!event.isAutoRepeat())
            run(m_menu->back);
        break;
    default: return false;
    }
    return true;
}

void MenuInput::useMouse(const QMouseEvent& event, QSize view)
{
    const std::vector<QRectF> rows = panelAreas(m_menu->panel, view).items;
    const auto holds = [&](const QRectF& row) { return row.contains(event.position()); };
    const int item = int(std::ranges::find_if(rows, holds) - rows.begin());
    const auto shareAlong = [&](int slider) {
        const QRectF track = sliderTrack(rows[slider]);
        return (event.position().x() - track.left()) / track.width();
    };

    const bool left = event.button() == Qt::LeftButton;
    if (left && event.type() == QEvent::MouseButtonRelease) {
        if (std::exchange(m_pressed, -1) == item)
            choose();
        return;
    }
    if (left) {
        const bool held =
            m_menu->isUsable(item) &&
            (!m_menu->actions[item].slide || std::abs(shareAlong(item) - 0.5) < 0.5 + sliderReach);
        m_pressed = held ? item : -1;
    } else if (!event.buttons().testFlag(Qt::LeftButton)) {
        m_pressed = -1;
    }

    if (!m_menu->isUsable(m_pressed)) {
        light(item);
        return;
    }
    light(m_pressed);
    run(m_menu->actions[m_pressed].slide, std::clamp(shareAlong(m_pressed), 0.0, 1.0));
}

void MenuInput::useWheel(const QWheelEvent& event)
{
    m_wheel += event.angleDelta().y();
    const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        run(m_menu->turnPage, -notches);
}

void MenuInput::light(int item)
{
    if (m_menu->isUsable(item) && std::exchange(m_menu->panel.current, item) != item)
        emit currentChanged();
}

void MenuInput::lightNext(int from, int direction)
{
    const int count = int(m_menu->actions.size());
    for (int distance = 1; distance <= count; ++distance) {
        if (const int item = (from + direction * distance + count) % count;
            m_menu->isUsable(item)) {
            light(item);
            return;
        }
    }
}

void MenuInput::lightInNextLine(int direction)
{
    const int from = m_menu->panel.current;
    // Which item lies over which is the same in a view of any size.
    const std::vector<QRectF> places = panelAreas(m_menu->panel, {1280, 720}).items;
    const int count = int(places.size());
    std::optional<int> best;
    const auto aside = [&](int item) {
        return std::abs(places[item].center().x() - places[from].center().x());
    };
    for (int distance = 1; distance < count; ++distance) {
        const int item = (from + direction * distance + count) % count;
        if (best && places[item].top() != places[*best].top())
            break;
        if (m_menu->isUsable(item) && places[item].top() != places[from].top() &&
            (!best || aside(item) < aside(*best)))
            best = item;
    }
    light(best.value_or(from));
}

void MenuInput::choose()
{
    const int item = m_menu->panel.current;
    if (!m_menu->isUsable(item) || !m_menu->actions[item].choose)
        return;
    emit chosen();
    run(m_menu->actions[item].choose);
}

void MenuInput::step(int direction)
{
    const int item = m_menu->panel.current;
    if (m_menu->isUsable(item) && m_menu->panel.items[item].across > 1) {
        lightNext(item, direction);
        return;
    }
    const bool steps = m_menu->isUsable(item) && m_menu->actions[item].step;
    run(steps ? m_menu->actions[item].step : m_menu->turnPage, direction);
}

} // namespace carom
