#include "editor/grid/Toolbox.h"

#include "editor/handles/PartEdits.h"
#include "editor/stage/Stage.h"

#include <QScopedValueRollback>

namespace carom {

Toolbox::Toolbox(Stage& stage) : m_stage(stage), m_document(stage.document()), m_canvas(m_document)
{
    stage.addOverlay([this](Scene& scene, const Game& level) {
        addLocks(scene, level.bricks().lattice(), m_document.level().locked);
        const SheetFrame frame = m_stage.sheetFrame();
        frame.draw(scene,
                   [&] { marks().addTo(scene, frame.lattice(), m_document.sheet().layout); });
    });
    connect(&m_document, &Document::openGroupChanged, this, &Toolbox::leave);
    connect(&m_document, &Document::changed, this, [this] {
        // What a tool remembers of the level is wrong after an undo in mid-drag, so it starts anew.
        if (dragging() && !m_inTool)
            m_interrupted = true;
    });
}

void Toolbox::setTool(GridTool* tool)
{
    release();
    m_tool = tool;
    m_stage.objects().startPlacing(std::nullopt);
    m_stage.setPicker({});
    showMarks();
    emit toolChanged();
}

void Toolbox::hold(Pack stamp)
{
    if (hasParts(stamp.levels[0])) {
        leave();
        m_stage.setPicker(partsStamper(m_document, std::move(stamp)));
        return;
    }
    m_stampTool.hold(std::move(stamp));
    setTool(&m_stampTool);
}

void Toolbox::press(const Touch& touch)
{
    if (!m_tool || !m_stage.isEditing() || dragging())
        return;
    if (m_tool == &m_picker ||
        (touch.keys.testFlag(Qt::ControlModifier) && !m_tool->usesControlKey())) {
        m_picker.press(touch);
        if (m_tool == &m_picker)
            emit toolSpent();
        return;
    }
    const QScopedValueRollback inTool(m_inTool, true);
    m_drag = touch;
    m_interrupted = false;
    m_selectedBefore = m_document.selectedCells();
    m_document.beginGesture();
    m_tool->press(touch);
    showMarks();
}

void Toolbox::moveTo(Cell cell, Qt::KeyboardModifiers keys)
{
    const Cell place = m_canvas.placeOf(cell);
    hover(m_document.sheet().layout.contains(place) ? std::optional(place) : std::nullopt);
    if (!dragging() || !m_stage.isEditing() || (cell == m_drag->cell && keys == m_drag->keys))
        return;
    const QScopedValueRollback inTool(m_inTool, true);
    if (std::exchange(m_interrupted, false))
        m_tool->press(*m_drag);
    m_drag = {cell, m_drag->secondary, keys};
    m_tool->dragTo(*m_drag);
}

void Toolbox::release()
{
    if (dragging())
        m_document.endGesture();
    m_drag.reset();
    showMarks();
}

void Toolbox::cancel()
{
    if (dragging()) {
        m_document.cancelGesture();
        m_document.selectCells(m_selectedBefore);
        release();
    } else if (m_tool == &m_stampTool || m_tool == &m_picker) {
        emit toolSpent();
    } else if (m_document.selectedCells().empty()) {
        m_document.setOpenGroup({});
    } else {
        m_document.selectCells({});
    }
}

void Toolbox::leave()
{
    hover(std::nullopt);
}

bool Toolbox::dragging() const
{
    // The document ends a gesture by itself when another level or pack is shown.
    return m_drag && m_document.inGesture();
}

void Toolbox::showMarks()
{
    m_stage.setPainting(dragging());
    m_stage.invalidate();
}

GridMarks Toolbox::marks() const
{
    const bool previewed =
        m_tool && m_hovered && !dragging() && m_document.sheet().layout.contains(*m_hovered);
    return {m_hovered, previewed ? m_tool->preview(*m_hovered) : std::vector<Ghost>(),
            m_canvas.mirror};
}

void Toolbox::hover(std::optional<Cell> cell)
{
    if (std::exchange(m_hovered, cell) == cell)
        return;
    showMarks();
    emit hoverChanged();
}

} // namespace carom
