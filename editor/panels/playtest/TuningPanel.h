#pragma once

#include "core/lab/Tuning.h"
#include "editor/common/Worker.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace carom {

class AxisRow;
class Lab;
class PlotView;

/// Sweeps one or two numbers of a level, or tunes one to a win rate. It goes on while another level
/// is shown, and until its own is changed.
class TuningPanel : public QWidget {
    Q_OBJECT

public:
    explicit TuningPanel(Lab& lab, QWidget* parent = nullptr);

    bool isBusy() const { return m_busy; }

protected:
    void enterEvent(QEnterEvent* event) override;

private:
    QLayout* makeForm();
    /// Returns the trial to play.
    Trial begin(std::vector<Axis> axes, int points);
    void stop(const QString& why);
    /// Has the points that the worker finds added as they come.
    std::function<void(const SweepPoint&)> collector(const Worker::Link& link);
    void say(const QString& text);
    void setBusy(bool busy);
    void startSweep();
    void startTuning();
    void showTuned(const Tuned& tuned, double target);
    void showPoints();
    void apply(const std::vector<double>& values);
    void followDocument();
    /// Where the level that the points are of is now, if it is still the same but for their axes.
    std::optional<int> findLevel() const;
    QString valuesText(const std::vector<double>& values) const;

    Lab& m_lab;
    std::array<AxisRow*, 2> m_rows;
    QComboBox* m_measure;
    QSpinBox* m_target;
    QPushButton* m_sweep;
    QPushButton* m_tune;
    QPushButton* m_stop;
    QProgressBar* m_progress;
    QLabel* m_verdict;
    PlotView* m_plot;

    Trial m_trial; ///< What the points are of.
    int m_level = 0;
    std::string m_name; ///< Of that level.
    std::vector<Axis> m_axes;
    QStringList m_titles; ///< Of those.
    std::vector<SweepPoint> m_points;
    bool m_busy = false;
    Worker m_worker;
};

} // namespace carom
