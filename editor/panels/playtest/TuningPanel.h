#pragma once

#include "core/lab/Tuning.h"
#include "editor/common/Worker.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace carom {

class AxisRow;
class Lab;
class PlotView;

/// Sweeps one or two settings of the current level, or tunes one to a win rate.
class TuningPanel : public QWidget {
    Q_OBJECT

public:
    explicit TuningPanel(Lab& lab, QWidget* parent = nullptr);

    bool isBusy() const { return m_busy; }

private:
    QLayout* makeForm();
    /// Returns the trial to play.
    Trial begin(std::vector<Axis> axes);
    void setBusy(bool busy);
    void startSweep();
    void startTuning();
    void showTuned(const Tuned& tuned, double target);
    void showPoints();
    void apply(const std::vector<double>& values);
    void followLab();
    QString valuesText(const std::vector<double>& values) const;

    Lab& m_lab;
    std::array<AxisRow*, 2> m_rows;
    QComboBox* m_measure;
    QSpinBox* m_target;
    QPushButton* m_sweep;
    QPushButton* m_tune;
    QPushButton* m_stop;
    QLabel* m_verdict;
    PlotView* m_plot;

    Trial m_trial; ///< What the points are of.
    std::vector<Axis> m_axes;
    std::vector<SweepPoint> m_points;
    bool m_busy = false;
    Worker m_worker;
};

} // namespace carom
