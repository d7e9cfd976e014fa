#pragma once

#include "editor/fields/DragGesture.h"
#include "editor/fields/PropertyBinding.h"

#include <QAbstractButton>

namespace carom {

/// A range of angles as two wedges, one on each side of a surface's normal, whose edges are
/// dragged. It is a button so that several can serve as tabs; its text is its title.
class FanEditor : public QAbstractButton {
    Q_OBJECT

public:
    /// `mode`, for a bounce rule, takes the values of `BounceMode`.
    FanEditor(Document& document, PropertyBinding min, PropertyBinding max,
              std::optional<PropertyBinding> mode = {}, QWidget* parent = nullptr);

    /// Where the ball leaves the surface. The normal points straight up from here.
    QPointF pivot() const;
    /// The point on the rim at so many degrees clockwise from the normal.
    QPointF pointAt(double degrees) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {80, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Edge { None, Min, Max };

    struct State {
        BounceRule rule;
        bool overridden = false;
        bool mixed = false;

        bool operator==(const State&) const = default;
    };

    void refresh();
    double radius() const;
    double angleAt(QPointF point) const;
    Edge nearestEdge(QPointF point) const;
    QString caption() const;
    void drawSurface(QPainter& painter) const;
    void drawRange(QPainter& painter) const;
    void drawTexts(QPainter& painter) const;

    PropertyBinding m_min;
    PropertyBinding m_max;
    std::optional<PropertyBinding> m_mode;
    DragGesture m_drag;
    State m_state;
    BounceMode m_modeAtPress = BounceMode::Mirror;
    Edge m_edge = Edge::None;           ///< Under the pointer, or held.
    std::optional<QPointF> m_pressedAt; ///< Until a press turns out to be a drag.
};

} // namespace carom
