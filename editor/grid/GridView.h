#pragma once

#include "core/level/CellGrid.h"
#include "editor/grid/FlatView.h"

namespace carom {

class Document;
class GridTool;

/// The brick grid editor: hands drags to the current tool, each as one undo step.
class GridView : public FlatView {
    Q_OBJECT

public:
    GridView(Document& document, Stage& stage, QWidget* parent = nullptr);

    void setTool(GridTool* tool);
    GridTool* tool() const { return m_tool; }
    /// The grid's cell under the pointer.
    std::optional<Cell> hoveredCell() const { return m_hovered; }

signals:
    void hoverChanged();
    void toolChanged();

protected:
    void paintGround(QPainter& painter) override;
    void pinchStarted() override { cancelDrag(); }

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Cell cellAt(QPointF pixel) const;
    void hover(std::optional<Cell> cell);
    bool dragging() const;
    void endDrag();
    void cancelDrag();

    Document& m_document;
    GridTool* m_tool = nullptr;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    std::optional<Cell> m_hovered;
};

} // namespace carom
