#pragma once

#include "core/report/Plot.h"

#include <QTimer>
#include <QWidget>

namespace carom {

/// Shows a plot, some of whose places can be chosen by a click or by the arrow keys and Enter.
class PlotView : public QWidget {
    Q_OBJECT

public:
    struct Spot {
        QPointF value;
        QString text; ///< Its tooltip.
    };

    explicit PlotView(QWidget* parent = nullptr);

    void showPlot(Plot plot, std::vector<Spot> spots = {});
    /// In place of a plot.
    void showText(const QString& text);
    /// A plot stays for the moment that the next one takes, or it would flicker. Then, and in place
    /// of a text at once, this one shows.
    void awaitPlot(const QString& text);
    QString text() const { return m_text; }
    QPoint pixelOf(QPointF value) const { return frame().pixelOf(value).toPoint(); }

    QSize minimumSizeHint() const override { return {160, 80}; }

signals:
    void chosen(int spot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    PlotFrame frame() const;
    void mark(int spot);
    int spotNear(QPointF pixel) const;

    Plot m_plot;
    QString m_text;
    std::vector<Spot> m_spots;
    int m_marked = -1;
    QString m_awaiting;
    QTimer m_patience;
};

} // namespace carom
