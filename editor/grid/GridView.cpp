#include "editor/grid/GridView.h"

#include "editor/document/Document.h"
#include "editor/grid/GridTool.h"
#include "editor/scene/Looks.h"
#include "editor/scene/ScenePainter.h"
#include "editor/scene/Stage.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom {
namespace {

constexpr double smallestLinedCell = 4; ///< In pixels.
constexpr int farthestCell = 4096;

} // namespace

GridView::GridView(Document& document, Stage& stage, QWidget* parent)
    : FlatView(stage, parent), m_document(document)
{
    setAccessibleName(tr("Brick grid"));
    connect(&document, &Document::cursorChanged, this, [this] {
        if (!dragging())
            bringIntoView(this->stage().level().bricks().lattice().cellBox(m_document.cursor()));
        update();
    });
}

void GridView::setTool(GridTool* tool)
{
    endDrag();
    m_tool = tool;
    update();
    emit toolChanged();
}

void GridView::paintGround(QPainter& painter)
{
    const Lattice& lattice = stage().level().bricks().lattice();
    if (!stage().isEditing() || lattice.columns() * lattice.rows() == 0)
        return;
    const QRectF grid = map().toView(lattice.bounds());
    const QRectF visible = grid & QRectF(rect());
    painter.fillRect(visible, QColor(130, 160, 255, 14));
    painter.setPen(QPen(QColor(150, 175, 255, 44), 0));
    const Vec2 step = lattice.pitch() * map().scale;
    if (visible.isEmpty() || std::min(step.x, step.y) < smallestLinedCell)
        return;
    for (int column = 0; column <= lattice.columns(); ++column) {
        const double x = grid.left() + column * step.x;
        painter.drawLine(QLineF(x, visible.top(), x, visible.bottom()));
    }
    for (int row = 0; row <= lattice.rows(); ++row) {
        const double y = grid.top() + row * step.y;
        painter.drawLine(QLineF(visible.left(), y, visible.right(), y));
    }
}

void GridView::paintEvent(QPaintEvent* event)
{
    FlatView::paintEvent(event);
    if (!stage().isEditing())
        return;
    QPainter painter(this);
    const Lattice& lattice = stage().level().bricks().lattice();
    if (stage().scene().roll) {
        const QRectF floor = map().toView(lattice.cellBox(m_document.cursor()));
        painter.fillRect(QRectF(0, floor.top(), width(), floor.height()),
                         QColor(255, 233, 168, 22));
    }
    if (!m_hovered || !m_tool)
        return;
    QRectF brick = map().toView(lattice.brickBox(*m_hovered));
    brick.setHeight(std::max(brick.height(), stage().scene().leastFlatHeight * map().scale));
    if (const Tile tile = m_tool->tile(); tile != noTile && !dragging()) {
        painter.setOpacity(0.6);
        const Pack& pack = m_document.pack();
        const bool drops = m_document.layer() == Layer::Drops;
        paintPiece(painter, brick,
                   {.color = drops ? colorOf(pack.powerUp(tile)) : colorOf(pack.kind(tile))}, {});
        painter.setOpacity(1);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(brick, 2, 2);
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    FlatView::mousePressEvent(event);
    const Qt::MouseButton button = event->button();
    if (!m_tool || !stage().isEditing() || dragging() ||
        (button != Qt::LeftButton && button != Qt::RightButton))
        return;
    m_dragButton = button;
    m_document.beginGesture();
    m_tool->press(cellAt(event->position()), button == Qt::RightButton);
}

void GridView::mouseMoveEvent(QMouseEvent* event)
{
    FlatView::mouseMoveEvent(event);
    const Cell cell = cellAt(event->position());
    const CellGrid& layout = m_document.level().layout;
    const Cell inside = stage().scene().roll ? layout.wrapped(cell) : cell;
    hover(layout.contains(inside) ? std::optional(inside) : std::nullopt);
    if (dragging() && stage().isEditing())
        m_tool->dragTo(cell);
}

void GridView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == m_dragButton)
        endDrag();
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && dragging())
        cancelDrag();
    else
        FlatView::keyPressEvent(event);
}

void GridView::focusOutEvent(QFocusEvent* /*event*/)
{
    endDrag();
}

void GridView::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

Cell GridView::cellAt(QPointF pixel) const
{
    // A stroke visits every cell on its way, and tiny bricks would make that millions.
    const Cell cell = stage().level().bricks().lattice().cellAt(map().toField(pixel));
    return {std::clamp(cell.column, -farthestCell, farthestCell),
            std::clamp(cell.row, -farthestCell, farthestCell)};
}

void GridView::hover(std::optional<Cell> cell)
{
    if (std::exchange(m_hovered, cell) == cell)
        return;
    update();
    emit hoverChanged();
}

bool GridView::dragging() const
{
    // The document ends a gesture by itself when another level or pack is shown.
    return m_dragButton != Qt::NoButton && m_document.inGesture();
}

void GridView::endDrag()
{
    if (dragging())
        m_document.endGesture();
    m_dragButton = Qt::NoButton;
}

void GridView::cancelDrag()
{
    if (dragging())
        m_document.cancelGesture();
    m_dragButton = Qt::NoButton;
}

} // namespace carom
