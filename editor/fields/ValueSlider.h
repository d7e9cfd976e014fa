#pragma once

#include "editor/fields/DragGesture.h"
#include "editor/fields/PropertyBinding.h"

#include <QSlider>

namespace carom {

/// Spans a property's usual range, and edits the document as it moves. A click jumps to its place.
class ValueSlider : public QSlider {
    Q_OBJECT

public:
    ValueSlider(Document& document, PropertyBinding binding, QWidget* parent = nullptr);

    /// Edits nothing. While values are `mixed`, the handle is grey and the track is not filled.
    void showValue(double number, bool mixed);
    /// Where the handle is for a value of the property.
    QPointF pointAt(double number) const;

    QSize sizeHint() const override { return {80, 20}; }
    QSize minimumSizeHint() const override { return {32, 20}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void dragTo(double x);

    PropertyBinding m_binding;
    DragGesture m_drag;
    double m_step;
    bool m_mixed = false;
    double m_grip = 0; ///< From the handle's centre to where it is held.
};

} // namespace carom
