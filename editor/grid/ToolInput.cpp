#include "editor/grid/ToolInput.h"

#include "editor/grid/Toolbox.h"
#include "editor/handles/FieldView.h"
#include "editor/stage/Stage.h"

#include <QMouseEvent>

namespace carom {
namespace {

/// A shape visits every cell that it spans, and tiny bricks would make that millions.
Cell nearTheGrid(Cell cell, const CellGrid& layout)
{
    constexpr int margin = 64;
    return {std::clamp(cell.column, -margin, layout.columns() + margin),
            std::clamp(cell.row, -margin, layout.rows() + margin)};
}

std::optional<Cell> wayOf(int key, Cell cursor, const CellGrid& layout)
{
    switch (key) {
    case Qt::Key_Left: return Cell{-1, 0};
    case Qt::Key_Right: return Cell{1, 0};
    case Qt::Key_Up: return Cell{0, -1};
    case Qt::Key_Down: return Cell{0, 1};
    case Qt::Key_Home: return Cell{-cursor.column, 0};
    case Qt::Key_End: return Cell{layout.columns() - 1 - cursor.column, 0};
    default: return std::nullopt;
    }
}

} // namespace

ToolInput::ToolInput(Toolbox& tools, FieldView& view, Camera camera, QObject* parent)
    : QObject(parent), m_tools(tools), m_view(view), m_camera(camera)
{
    view.addInputFilter(this);
}

std::optional<Cell> ToolInput::cellAt(QPointF pixel) const
{
    Stage& stage = m_tools.stage();

    const CellGrid& layout = stage.document().sheet().layout;
    std::vector<Vec2> points = m_view.pointsUnder(pixel, stage.scene().depth);
    const SheetFrame frame = stage.sheetFrame();
    const Lattice& lattice = frame.lattice();
    for (Vec2& point : points) {
        point = frame.toFlat(point);
        // A drag round a ring counts on past its seam.
        if (frame.isRing() && m_tools.dragging()) {
            const double last = lattice.brickBox(m_last).centre().x;
            point.x = last + std::remainder(point.x - last, lattice.bounds().size().x);
        }
    }
    if (points.empty())
        return std::nullopt;
    // A tower's gaps count as hit, or none could be filled. In a drag over a field, so do all
    // cells, or the bricks just painted would turn the stroke aside.
    const bool round = m_tools.canvas().wraps();
    for (const Vec2 point : points) {
        const Cell cell = lattice.cellAt(point);
        const bool solid = round ? cell.row >= 0 && cell.row < layout.rows()
                                 : layout.at(cell) != noTile && !m_tools.dragging();
        if (solid && distanceTo(lattice.brickBox(cell), point) == 0)
            return nearTheGrid(cell, layout);
    }
    // Cells are drawn on the ground, and a stroke that began on a brick keeps to the bricks' tops.
    const bool onGround = !stage.scene().projection && (!m_tools.dragging() || m_onGround);
    return nearTheGrid(lattice.cellAt(onGround ? points.back() : points.front()), layout);
}

bool ToolInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_tools.stage().isEditing()) {
        if (m_tools.dragging())
            m_tools.release();
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress: return press(*static_cast<QMouseEvent*>(event));
    // A window is sent a press as well, and a widget is not.
    case QEvent::MouseButtonDblClick:
        return m_camera == Camera::None && press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease: return release(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress: return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event);
            key->key() == Qt::Key_Space && !key->isAutoRepeat()) {
            m_pressed = false;
            m_tools.release();
        }
        return false;
    case QEvent::TouchUpdate:
        // Two fingers pan and zoom, so what the first did by itself was not meant.
        if (static_cast<QTouchEvent*>(event)->pointCount() > 1 && m_tools.dragging())
            m_tools.cancel();
        return false;
    case QEvent::FocusOut:
        // A press in the other view takes the focus from this one, and its stroke goes on.
        if (std::exchange(m_pressed, false))
            m_tools.release();
        return false;
    case QEvent::Leave: m_tools.leave(); return false;
    default: return false;
    }
}

bool ToolInput::press(const QMouseEvent& event)
{
    const auto cell = cellAt(event.position());
    const bool left = event.button() == Qt::LeftButton;
    if (!cell || (!left && event.button() != Qt::RightButton))
        return false;
    const bool onGrid =
        m_tools.stage().document().sheet().layout.contains(m_tools.canvas().placeOf(*cell));
    if (m_camera == Camera::Orbit &&
        (!left || !onGrid || event.modifiers().testFlag(Qt::AltModifier)))
        return false;
    if (m_tools.dragging())
        return true;
    // A click beside a group that is open must not leave a stroke behind when it closes it.
    if (!onGrid && m_tools.stage().document().openGroup())
        return false;
    m_button = event.button();
    m_pressed = true;
    m_onGround = m_tools.stage().document().sheet().layout.at(*cell) == noTile;
    m_tools.press({m_last = *cell, !left, event.modifiers()});
    follow(*cell);
    return true;
}

bool ToolInput::move(const QMouseEvent& event)
{
    const bool ours = m_button != Qt::NoButton && m_tools.dragging();
    std::optional<Cell> cell = cellAt(event.position());
    if (m_tools.dragging() && !ours)
        return false;
    if (!cell || (!ours && event.buttons() != Qt::NoButton)) {
        m_tools.leave();
        return ours;
    }
    m_tools.moveTo(m_last = *cell, event.modifiers());
    if (ours)
        follow(*cell);
    return ours;
}

bool ToolInput::release(const QMouseEvent& event)
{
    if (event.button() != m_button)
        return false;
    m_pressed = false;
    m_button = Qt::NoButton;
    m_tools.release();
    return true;
}

bool ToolInput::pressKey(const QKeyEvent& event)
{
    const Document& document = m_tools.stage().document();
    const Qt::KeyboardModifiers keys = event.modifiers() & ~Qt::KeypadModifier;
    if (const auto way = wayOf(event.key(), document.cursor(), document.sheet().layout)) {
        step(*way, keys);
        return true;
    }
    const bool sticky = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (event.key() == Qt::Key_Escape) {
        m_tools.cancel();
    } else if (!sticky && event.key() != Qt::Key_Space && event.key() != Qt::Key_Backspace) {
        return false;
    } else if (sticky && m_tools.dragging()) {
        m_tools.release();
    } else if (!event.isAutoRepeat() && !m_tools.dragging()) {
        m_pressed = true;
        m_button = Qt::NoButton;
        m_tools.moveTo(m_last = document.cursor(), keys);
        m_tools.press({m_last, event.key() == Qt::Key_Backspace, keys});
        if (event.key() == Qt::Key_Backspace)
            m_tools.release();
    }
    return true;
}

void ToolInput::step(Cell way, Qt::KeyboardModifiers keys)
{
    Document& document = m_tools.stage().document();
    const CellGrid& layout = document.sheet().layout;
    m_last = nearTheGrid((m_tools.dragging() ? m_last : document.cursor()) + way, layout);
    m_last = {m_tools.canvas().wraps() ? m_last.column : layout.nearest(m_last).column,
              layout.nearest(m_last).row};
    document.setCursor(m_last);
    m_tools.moveTo(m_last, keys);
}

/// A tower's view follows the cursor, and must not turn away under the pointer.
void ToolInput::follow(Cell cell)
{
    m_tools.stage().holdView(m_camera == Camera::Orbit);
    m_tools.stage().document().setCursor(cell);
    m_tools.stage().holdView(false);
}

} // namespace carom
