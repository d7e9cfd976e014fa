#include "core/report/Plot.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QPainter>

#include <array>
#include <cmath>

namespace carom {
namespace {

using Style = Plot::Series::Style;

QColor faded(QColor color, float alpha)
{
    color.setAlphaF(alpha);
    return color;
}

/// Round values, about `count` of them.
std::vector<double> ticksOf(Interval range, double count, bool whole)
{
    const double rough = (range.high - range.low) / std::max(count, 2.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = std::max(power * (rough > 5 * power   ? 10
                                          : rough > 2 * power ? 5
                                          : rough > power     ? 2
                                                              : 1),
                                 whole ? 1.0 : 0.0);
    std::vector<double> ticks;
    for (auto tick = int64_t(std::ceil(range.low / step - 1e-9));
         double(tick) * step <= range.high + step * 1e-9; ++tick)
        ticks.push_back(double(tick) * step);
    return ticks;
}

std::pair<Interval, Interval> extentOf(const Plot& plot)
{
    Interval x{1e300, -1e300};
    Interval y = plot.patches.empty() ? Interval{0, plot.percent ? 1.0 : 0.0} : x;
    const auto take = [&](QPointF point) {
        x = {std::min(x.low, point.x()), std::max(x.high, point.x())};
        y = {std::min(y.low, point.y()), std::max(y.high, point.y())};
    };
    for (const Plot::Series& series : plot.series) {
        const QPointF half(series.style == Style::Bars ? series.barWidth / 2 : 0, 0);
        for (const QPointF point : series.points) {
            take(point - half);
            take(point + half);
        }
    }
    for (const Plot::Patch& patch : plot.patches) {
        take(patch.area.topLeft());
        take(patch.area.bottomRight());
    }
    const auto widened = [](Interval range) {
        if (range.low > range.high)
            return Interval();
        return range.high - range.low > 1e-9 ? range : Interval{range.low, range.low + 1};
    };
    return {widened(plot.xRange.value_or(x)), widened(plot.yRange.value_or(y))};
}

} // namespace

PlotFrame::PlotFrame(const Plot& plot, const QRectF& rect, const QFont& font)
    : m_plot(plot), m_font(font), m_rect(rect)
{
    std::tie(m_x, m_y) = extentOf(plot);
    const QFontMetricsF metrics(font);
    double labels = 0;
    for (const double y : ticksOf(m_y, 5, false))
        labels = std::max(labels, metrics.horizontalAdvance(yText(y)));
    m_inside = rect.adjusted(labels + 8, metrics.height() + 6, -10, -metrics.height() - 3);
}

void PlotFrame::paint(QPainter& painter, const QColor& ink) const
{
    painter.save();
    painter.setFont(m_font);
    paintPatches(painter);
    paintAxes(painter, ink);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Plot::Series& series : m_plot.series)
        paintSeries(painter, series);
    paintLegend(painter, ink);
    painter.restore();
}

QPointF PlotFrame::pixelOf(QPointF value) const
{
    return {m_inside.left() + (value.x() - m_x.low) / (m_x.high - m_x.low) * m_inside.width(),
            m_inside.bottom() - (value.y() - m_y.low) / (m_y.high - m_y.low) * m_inside.height()};
}

void PlotFrame::paintAxes(QPainter& painter, const QColor& ink) const
{
    const QFontMetricsF metrics(m_font);
    const double line = metrics.height();
    for (const double y : ticksOf(m_y, std::min(m_inside.height() / line / 1.3, 5.0), false)) {
        const double at = pixelOf({0, y}).y();
        painter.setPen(faded(ink, m_plot.patches.empty() ? 0.14F : 0));
        painter.drawLine(QLineF(m_inside.left(), at, m_inside.right(), at));
        painter.setPen(faded(ink, 0.7F));
        painter.drawText(
            QRectF(m_rect.left(), at - line / 2, m_inside.left() - m_rect.left() - 5, line),
            Qt::AlignRight | Qt::TextDontClip, yText(y));
    }
    const double labelStart = m_rect.right() - metrics.horizontalAdvance(m_plot.xLabel);
    painter.drawText(QRectF(labelStart, m_inside.bottom() + 3, m_rect.right() - labelStart, line),
                     Qt::AlignRight | Qt::TextDontClip, m_plot.xLabel);
    for (const double x :
         ticksOf(m_x, m_inside.width() / (m_plot.wholeX ? 2.2 : 4) / line, m_plot.wholeX)) {
        const QString text = QLocale().toString(x, 'g', 6);
        const double at = pixelOf({x, 0}).x();
        if (at + metrics.horizontalAdvance(text) / 2 + 6 < labelStart || m_plot.xLabel.isEmpty())
            painter.drawText(QRectF(at - 50, m_inside.bottom() + 3, 100, line), Qt::AlignHCenter,
                             text);
    }
    painter.setPen(ink);
    painter.drawText(m_rect, Qt::AlignTop | Qt::AlignLeft, m_plot.yLabel);
}

void PlotFrame::paintSeries(QPainter& painter, const Plot::Series& series) const
{
    QPolygonF line;
    QPolygonF band;
    for (size_t index = 0; index < series.points.size(); ++index) {
        const QPointF point = series.points[index];
        line << pixelOf(point);
        if (!series.bands.empty()) {
            band.prepend(pixelOf({point.x(), series.bands[index].low}));
            band.append(pixelOf({point.x(), series.bands[index].high}));
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(series.color, 0.22F));
    painter.drawPolygon(band);
    painter.setBrush(series.color);
    const double halfBar = series.barWidth / (m_x.high - m_x.low) * m_inside.width() * 0.44;
    for (const QPointF point : line) {
        if (series.style == Style::Bars)
            painter.drawRect(QRectF(point - QPointF(halfBar, 0),
                                    QPointF(point.x() + halfBar, m_inside.bottom())));
        else if (series.style == Style::Spikes)
            painter.drawPolygon(QPolygonF(
                {point + QPointF(0, 7), point + QPointF(6, -4), point + QPointF(-6, -4)}));
        else if (series.style == Style::Dots || (!series.bands.empty() && line.size() <= 40))
            painter.drawEllipse(point, series.style == Style::Dots ? 4.5 : 2.5,
                                series.style == Style::Dots ? 4.5 : 2.5);
    }
    if (series.style == Style::Line || series.style == Style::DashedLine) {
        painter.setPen(
            QPen(series.color, 1.7, series.style == Style::Line ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(line);
    }
}

void PlotFrame::paintPatches(QPainter& painter) const
{
    for (const Plot::Patch& patch : m_plot.patches) {
        const QRectF rect =
            QRectF(pixelOf(patch.area.topLeft()), pixelOf(patch.area.bottomRight())).normalized();
        painter.fillRect(rect.adjusted(0, 0, 0.5, 0.5),
                         patch.share < 0 ? QColor(128, 128, 128, 50) : heatColor(patch.share));
        painter.setPen(patch.share > 0.6 ? Qt::black : Qt::white);
        const QSizeF needed = painter.boundingRect(rect, Qt::AlignCenter, patch.text).size();
        if (needed.width() < rect.width() && needed.height() < rect.height() + 3)
            painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, patch.text);
    }
}

void PlotFrame::paintLegend(QPainter& painter, const QColor& ink) const
{
    const QFontMetricsF metrics(m_font);
    double right = m_rect.right();
    for (size_t index = m_plot.series.size(); index-- > 0;) {
        const auto& series = m_plot.series[index];
        const double left = right - metrics.horizontalAdvance(series.name);
        if (series.name.isEmpty() ||
            left - 20 < m_rect.left() + metrics.horizontalAdvance(m_plot.yLabel))
            continue;
        painter.setPen(faded(ink, 0.8F));
        painter.drawText(QPointF(left, m_rect.top() + metrics.ascent()), series.name);
        const QPointF mark(left - 10, m_rect.top() + metrics.height() / 2);
        const bool dashed = series.style == Style::DashedLine;
        painter.setPen(
            QPen(series.color, dashed ? 2 : 4, dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(mark - QPointF(6, 0), mark + QPointF(6, 0));
        right = left - 26;
    }
}

QString PlotFrame::yText(double y) const
{
    return m_plot.percent ? QLocale().toString(qRound(y * 100)) + '%'
                          : QLocale().toString(y, 'g', 6);
}

QColor heatColor(double share)
{
    static const std::array<QColor, 5> stops{QColor(0x45185f), QColor(0x3a5590), QColor(0x21908c),
                                             QColor(0x62c860), QColor(0xfbe72a)};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const size_t below = std::min(size_t(place), stops.size() - 2);
    const auto mixed = [&](int (QColor::*channel)() const) {
        return qRound(std::lerp((stops[below].*channel)(), (stops[below + 1].*channel)(),
                                place - double(below)));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

} // namespace carom
