#pragma once

#include "core/lab/design/Curve.h"
#include "editor/panels/playtest/PlotView.h"

namespace carom {

/// The difficulty curve, with target points that the mouse and the arrow keys move.
class CurveEditor : public PlotView {
    Q_OBJECT

public:
    explicit CurveEditor(QWidget* parent = nullptr);

    const Curve& targets() const { return m_targets; }
    void setTargets(Curve targets);
    /// As points of a level's number and its rate.
    void setRates(std::vector<QPointF> before, std::vector<QPointF> after, bool ofRuns);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveHeld(double rate);
    void redraw();

    Curve m_targets;
    std::vector<QPointF> m_before;
    std::vector<QPointF> m_after;
    bool m_ofRuns = false;
    int m_held = -1;
};

} // namespace carom
