#include "editor/panels/design/CurveEditor.h"

#include "core/report/LabPlots.h"

#include <QMouseEvent>

namespace carom {

CurveEditor::CurveEditor(QWidget* parent) : PlotView(parent)
{
    setAccessibleName(tr("Target curve"));
    setToolTip(tr("Drag a point to move a level's target, or use the arrow keys"));
}

void CurveEditor::setTargets(Curve targets)
{
    m_targets = std::move(targets);
    m_held = -1;
    redraw();
}

void CurveEditor::setRates(std::vector<QPointF> before, std::vector<QPointF> after, bool ofRuns)
{
    m_before = std::move(before);
    m_after = std::move(after);
    m_ofRuns = ofRuns;
    redraw();
}

void CurveEditor::mousePressEvent(QMouseEvent* event)
{
    const int levels = int(m_targets.size());
    const double left = pixelOf({0, 0}).x();
    const double pitch = (pixelOf({double(levels), 0}).x() - left) / levels;
    m_held = std::clamp(qRound((event->position().x() - left) / pitch), 1, levels) - 1;
    mouseMoveEvent(event);
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event)
{
    const double bottom = pixelOf({0, 0}).y();
    if (event->buttons().testFlag(Qt::LeftButton))
        moveHeld((event->position().y() - bottom) / (pixelOf({0, 1}).y() - bottom));
}

void CurveEditor::keyPressEvent(QKeyEvent* event)
{
    const int across = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    const int rise = int(event->key() == Qt::Key_Up) - int(event->key() == Qt::Key_Down);
    if (across == 0 && rise == 0) {
        PlotView::keyPressEvent(event);
        return;
    }
    m_held = std::clamp(m_held + across, 0, int(m_targets.size()) - 1);
    rise == 0 ? redraw() : moveHeld(m_targets[m_held] + rise * 0.01);
}

void CurveEditor::moveHeld(double rate)
{
    if (m_held < 0)
        return;
    m_targets[m_held] = std::clamp(qRound(100 * rate), 1, 99) / 100.0;
    redraw();
}

void CurveEditor::redraw()
{
    using Style = Plot::Series::Style;
    std::vector<QPointF> points;
    std::ranges::transform(m_targets, std::back_inserter(points), [&](double target) {
        return QPointF(double(points.size() + 1), target);
    });
    Plot plot{.xLabel = tr("level"),
              .yLabel = m_ofRuns ? tr("Runs that pass") : tr("Games won"),
              .percent = true,
              .wholeX = true,
              .xRange = Interval{0.7, double(points.size()) * 1.08 + 0.5},
              .yRange = Interval{0, 1}};
    if (!m_before.empty())
        plot.series.push_back({Style::DashedLine, palette().color(QPalette::PlaceholderText),
                               tr("Before"), m_before});
    if (!m_after.empty())
        plot.series.push_back({Style::Line, LabPlots::mainColor, tr("After"), m_after});
    plot.series.push_back({Style::Dots, LabPlots::otherColor, tr("Target"), points});
    if (m_held >= 0)
        plot.series.push_back(
            {Style::Dots,
             palette().color(QPalette::WindowText),
             tr("Level %1: %2").arg(m_held + 1).arg(LabPlots::percentText(m_targets[m_held])),
             {points[m_held]}});
    showPlot(std::move(plot));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeVerCursor);
}

} // namespace carom
