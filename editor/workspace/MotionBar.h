#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace carom {

class Stage;

/// Under the views: the time at which a moving level is shown, and what the clicks are for while
/// that is not the usual. It is hidden while it has nothing to offer.
class MotionBar : public QWidget {
    Q_OBJECT

public:
    explicit MotionBar(Stage& stage, QWidget* parent = nullptr);

private:
    void refresh();
    void showTime();
    void run(bool running);
    QString modeText() const;

    Stage& m_stage;
    QToolButton* m_run;
    QSlider* m_slider;
    QLabel* m_time;
    QLabel* m_mode;
    QToolButton* m_done;
    QTimer m_frames;
    QElapsedTimer m_sinceStart;
    double m_startTime = 0;
};

} // namespace carom
