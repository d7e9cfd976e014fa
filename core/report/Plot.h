#pragma once

#include "core/level/Property.h"

#include <QColor>
#include <QFont>
#include <QRectF>

#include <optional>

class QPainter;

namespace carom {

/// A small chart, for panels and reports alike.
struct Plot {
    struct Series {
        enum class Style { Line, DashedLine, Bars, Dots, Spikes };

        Style style = Style::Line;
        QColor color;
        QString name; ///< For the legend; or empty.
        std::vector<QPointF> points;
        std::vector<Interval> bands; ///< One for each point, or none.
        double barWidth = 1;
    };
    /// One rectangle of a heat map.
    struct Patch {
        QRectF area;
        double share = 0; ///< Of the colour scale; negative for none.
        QString text;
    };

    QString xLabel;
    QString yLabel;
    std::vector<Series> series;
    std::vector<Patch> patches;
    bool percent = false; ///< Whether y is a share.
    bool wholeX = false;
    /// What is shown, if not just the data.
    std::optional<Interval> xRange;
    std::optional<Interval> yRange;
};

/// A plot laid out in a rectangle.
class PlotFrame {
public:
    PlotFrame(const Plot& plot, const QRectF& rect, const QFont& font);

    void paint(QPainter& painter, const QColor& ink) const;
    QPointF pixelOf(QPointF value) const;

private:
    void paintAxes(QPainter& painter, const QColor& ink) const;
    void paintSeries(QPainter& painter, const Plot::Series& series) const;
    void paintPatches(QPainter& painter) const;
    void paintLegend(QPainter& painter, const QColor& ink) const;
    QString yText(double y) const;

    const Plot& m_plot;
    QFont m_font;
    QRectF m_rect;
    QRectF m_inside;
    Interval m_x;
    Interval m_y;
};

/// From dark violet to yellow, rising evenly in lightness, so that it reads with any kind of colour
/// blindness. `share` runs from 0 to 1.
QColor heatColor(double share);

} // namespace carom
