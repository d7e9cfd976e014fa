#include "editor/grid/GridView.h"

#include "editor/grid/Toolbox.h"
#include "editor/stage/Stage.h"

#include <QGuiApplication>
#include <QPainter>

namespace carom {
namespace {

constexpr double smallestLinedCell = 4; ///< In pixels.

} // namespace

GridView::GridView(Toolbox& tools, QWidget* parent)
    : FlatView(tools.stage(), parent), m_tools(tools)
{
    setAccessibleName(tr("Brick grid"));
    setAccessibleDescription(tr("The arrow keys move over the cells, and Space applies the tool."));
    connect(&stage().document(), &Document::cursorChanged, this, [this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton && !stage().document().openGroup())
            bringIntoView(stage().level().bricks().lattice().cellBox(stage().document().cursor()));
        update();
    });
}

void GridView::paintGround(QPainter& painter)
{
    const Lattice& lattice = stage().level().bricks().lattice();
    if (!stage().isEditing() || stage().document().openGroup() ||
        lattice.columns() * lattice.rows() == 0)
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

void GridView::paintOverFixtures(QPainter& painter)
{
    if (!stage().isEditing())
        return;
    const Lattice& lattice = stage().level().bricks().lattice();
    const Document& document = stage().document();
    if (stage().scene().projection) {
        const QRectF floor = map().toView(lattice.cellBox(document.cursor()));
        painter.fillRect(QRectF(0, floor.top(), width(), floor.height()),
                         QColor(255, 233, 168, 22));
    }
    if (document.selectedCells().empty() || document.openGroup())
        return;
    QImage tint(lattice.columns(), lattice.rows(), QImage::Format_ARGB32);
    tint.fill(Qt::transparent);
    for (const Cell cell : document.selectedCells().cells())
        tint.setPixel(cell.column, cell.row, withAlpha(selectionColor, 0.22));
    painter.drawImage(map().toView(lattice.bounds()), tint);
}

void GridView::pinchStarted()
{
    if (m_tools.dragging())
        m_tools.cancel();
}

} // namespace carom
