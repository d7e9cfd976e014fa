#pragma once

#include <QWidget>

namespace carom {

class Lab;

/// A row for each player: the win rate with its interval, and its change. A click on a row makes
/// that player the lab's.
class WinRates : public QWidget {
    Q_OBJECT

public:
    explicit WinRates(Lab& lab, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF rowOf(int player) const;
    int playerAt(QPoint pixel) const;
    void paintRow(QPainter& painter, int player) const;
    QString textOf(int player) const;

    Lab& m_lab;
};

} // namespace carom
