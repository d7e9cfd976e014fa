#pragma once

#include "editor/fields/DragGesture.h"
#include "editor/fields/PropertyBinding.h"

#include <QWidget>

namespace carom {

/// A pull, such as gravity, as an arrow that is dragged. Its length goes with the square root of
/// the strength, so that a weak pull can be seen and set too.
class ArrowEditor : public QWidget {
    Q_OBJECT

public:
    ArrowEditor(Document& document, PropertyBinding x, PropertyBinding y,
                QWidget* parent = nullptr);

    /// Where the arrow's tip is for a pull, whose y runs up.
    QPointF pointAt(QPointF pull) const;

    QSize sizeHint() const override { return {200, 96}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();
    QPointF centre() const;
    double radius() const;
    double strongest() const { return m_y.info.usualRange.high; }
    void dragTo(QPointF point);
    void drawDial(QPainter& painter) const;
    void drawTexts(QPainter& painter) const;

    PropertyBinding m_x;
    PropertyBinding m_y;
    DragGesture m_drag;
    QPointF m_pull;
    bool m_mixed = false;
};

} // namespace carom
