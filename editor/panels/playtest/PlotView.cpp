#include "editor/panels/playtest/PlotView.h"

#include "editor/common/Texts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace carom {

PlotView::PlotView(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    m_patience.setSingleShot(true);
    m_patience.setInterval(400);
    connect(&m_patience, &QTimer::timeout, this, [this] { showText(m_awaiting); });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::showPlot(Plot plot, std::vector<Spot> spots)
{
    m_patience.stop();
    m_plot = std::move(plot);
    m_text.clear();
    m_spots = std::move(spots);
    m_marked = std::min(m_marked, int(m_spots.size()) - 1);
    setFocusPolicy(m_spots.empty() ? Qt::NoFocus : Qt::TabFocus);
    setCursor(m_spots.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void PlotView::showText(const QString& text)
{
    showPlot({});
    m_text = text;
}

void PlotView::awaitPlot(const QString& text)
{
    m_awaiting = text;
    if (!m_text.isEmpty() || !m_spots.empty() || m_plot.series.empty())
        showText(text);
    else if (!m_patience.isActive())
        m_patience.start();
}

void PlotView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor ink = palette().color(QPalette::WindowText);
    if (!m_text.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_text);
        return;
    }
    frame().paint(painter, ink);
    if (m_marked < 0)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.5));
    painter.drawEllipse(frame().pixelOf(m_spots[m_marked].value), 6, 6);
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    mark(spotNear(event->position()));
}

void PlotView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_spots.empty() && rect().contains(event->pos()))
        emit chosen(spotNear(event->position()));
}

void PlotView::keyPressEvent(QKeyEvent* event)
{
    const int way = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    if (way != 0 && !m_spots.empty())
        mark(std::clamp(m_marked + way, 0, int(m_spots.size()) - 1));
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_marked >= 0)
        emit chosen(m_marked);
    else
        QWidget::keyPressEvent(event);
}

void PlotView::leaveEvent(QEvent* /*event*/)
{
    mark(-1);
}

PlotFrame PlotView::frame() const
{
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.88);
    return {m_plot, QRectF(rect()).adjusted(2, 0, -2, 0), small};
}

void PlotView::mark(int spot)
{
    if (std::exchange(m_marked, spot) == spot)
        return;
    if (spot >= 0)
        QToolTip::showText(mapToGlobal(pixelOf(m_spots[spot].value)),
                           asRichText(m_spots[spot].text), this);
    update();
}

int PlotView::spotNear(QPointF pixel) const
{
    const PlotFrame laidOut = frame();
    // On a curve, only the way across counts.
    const double weight = m_plot.patches.empty() ? 0 : 1;
    const auto nearest = std::ranges::min_element(m_spots, {}, [&](const Spot& spot) {
        const QPointF way = laidOut.pixelOf(spot.value) - pixel;
        return std::abs(way.x()) + weight * std::abs(way.y());
    });
    return m_spots.empty() ? -1 : int(nearest - m_spots.begin());
}

} // namespace carom
