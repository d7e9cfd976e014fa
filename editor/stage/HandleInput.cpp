#include "editor/stage/HandleInput.h"

#include "editor/document/Document.h"
#include "editor/handles/FieldView.h"
#include "editor/stage/Stage.h"

#include <QLineF>
#include <QMouseEvent>

namespace carom {
namespace {

constexpr double reachPixels = 9;
/// A hand that shakes less than this is clicking.
constexpr double clickPixels = 3;

} // namespace

HandleInput::HandleInput(Stage& stage, FieldView& view, QObject* parent)
    : QObject(parent), m_stage(stage), m_view(view)
{
    view.addInputFilter(this);
}

bool HandleInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress: return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonDblClick: return doubleClick(*static_cast<QMouseEvent*>(event));
    case QEvent::Leave: m_stage.hoverPicker({}); return false;
    case QEvent::MouseMove: return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease: return release();
    case QEvent::KeyPress: return useKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut: endDrag(); return false;
    default: return false;
    }
}

bool HandleInput::press(const QMouseEvent& event)
{
    if (m_dragged || !m_stage.isEditing())
        return m_dragged.has_value();
    if (m_stage.picker())
        return pick(event);
    const auto handle = handleAt(event.position());
    if (event.button() == Qt::RightButton && handle && handle->remove) {
        handle->remove();
        return true;
    }
    if (event.button() != Qt::LeftButton || (!handle && !m_stage.objects().placing()))
        return false;

    m_view.takeFocus();
    m_stage.document().beginGesture();
    const Vec2 pointer = m_view.fieldPoint(event.position(), handle ? handle->position.y : 0);
    const bool adding = !m_stage.objects().placing() &&
                        event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    m_dragged = m_stage.objects().placing() ? m_stage.objects().place(pointer) : handle;
    if (!m_dragged) {
        m_stage.document().endGesture();
        return true;
    }
    m_grip = m_dragged->position - pointer;
    m_pressedAt = m_dragged->clicked ? std::optional(event.position()) : std::nullopt;
    if (m_dragged->taken)
        m_dragged->taken(adding);
    return true;
}

bool HandleInput::pick(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton && event.button() != Qt::RightButton)
        return false;
    m_view.takeFocus();
    // A copy, since what it does may put the picker away.
    const auto take = m_stage.picker()->take;
    if (event.button() == Qt::RightButton || !take(m_view.fieldPoint(event.position(), 0),
                                                   !event.modifiers().testFlag(Qt::ShiftModifier)))
        m_stage.setPicker({});
    return true;
}

bool HandleInput::doubleClick(const QMouseEvent& event)
{
    if (m_stage.picker())
        return true;
    if (!m_stage.isEditing() || event.button() != Qt::LeftButton)
        return press(event);
    // The first click may have brought up a knob just there.
    const std::vector<Handle> handles = m_stage.handles();
    const auto nearest = handleAt(event.position());
    if (const auto handle =
            nearest && nearest->opened ? nearest : coveringAt(event.position(), handles)) {
        endDrag();
        handle->opened();
        return true;
    }
    const SheetFrame frame = m_stage.sheetFrame();
    Document& document = m_stage.document();
    if (!document.openGroup() || document.sheet().layout.contains(frame.lattice().cellAt(
                                     frame.toFlat(m_view.fieldPoint(event.position(), 0)))))
        return press(event);
    document.setOpenGroup({});
    return true;
}

bool HandleInput::move(const QMouseEvent& event)
{
    if (!m_stage.document().inGesture() || !m_stage.isEditing())
        endDrag();
    if (m_dragged) {
        if (m_pressedAt && QLineF(*m_pressedAt, event.position()).length() < clickPixels)
            return true;
        m_pressedAt.reset();
        m_dragged->moveTo(m_view.fieldPoint(event.position(), m_dragged->position.y) + m_grip,
                          !event.modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    if (event.buttons() != Qt::NoButton)
        return false;
    if (m_stage.picker())
        m_stage.hoverPicker(m_view.fieldPoint(event.position(), 0));
    const Qt::CursorShape pointer = m_stage.objects().placing() || m_stage.picker()
                                        ? Qt::CrossCursor
                                    : handleAt(event.position()) ? Qt::OpenHandCursor
                                                                 : Qt::ArrowCursor;
    if (std::exchange(m_pointer, pointer) != pointer)
        m_view.setPointerShape(pointer);
    return pointer != Qt::ArrowCursor;
}

bool HandleInput::release()
{
    if (m_dragged && m_pressedAt)
        m_dragged->clicked();
    return endDrag();
}

bool HandleInput::useKey(const QKeyEvent& event)
{
    if (event.key() != Qt::Key_Escape)
        return false;
    if (m_dragged) {
        // The preview's handles are no part of the document.
        m_dragged->moveTo(m_dragged->position, false);
        m_stage.document().cancelGesture();
        return endDrag();
    }
    if (m_stage.picker()) {
        m_stage.setPicker({});
        return true;
    }
    m_stage.objects().startPlacing(std::nullopt);
    m_stage.document().selectObject(std::nullopt);
    return false;
}

bool HandleInput::endDrag()
{
    if (!std::exchange(m_dragged, std::nullopt))
        return false;
    m_stage.document().endGesture();
    return true;
}

std::optional<Handle> HandleInput::handleAt(QPointF pixel) const
{
    std::optional<Handle> nearest;
    double least = std::numeric_limits<double>::infinity();
    const std::vector<Handle> handles = m_stage.handles();
    for (const Handle& handle : handles) {
        if (handle.covers)
            continue;
        Vec2 point = handle.position;
        if (const Vec2 span = handle.halfSpan; span != Vec2(0)) {
            const Vec2 offset = m_view.fieldPoint(pixel, point.y) - point;
            point += span * std::clamp(dot(offset, span) / dot(span, span), -1.0, 1.0);
        }
        const QPointF centre = m_view.pixelOf(point);
        const double distance = QLineF(centre, pixel).length();
        const double reach =
            QLineF(centre, m_view.pixelOf(point + Vec2(handle.radius, 0))).length();
        // A knob wins over the body that it lies on.
        const double rank = distance + (handle.look == Handle::Look::None ? reachPixels : 0);
        if (rank < least && distance <= reach + reachPixels) {
            nearest = handle;
            least = rank;
        }
    }
    return nearest ? nearest : coveringAt(pixel, handles);
}

std::optional<Handle> HandleInput::coveringAt(QPointF pixel, std::span<const Handle> handles) const
{
    const std::vector<Vec2> under = m_view.pointsUnder(pixel, m_stage.scene().depth);
    const auto found = std::ranges::find_if(handles, [&](const Handle& handle) {
        return handle.covers && std::ranges::any_of(under, handle.covers);
    });
    return found == handles.end() ? std::nullopt : std::optional(*found);
}

} // namespace carom
