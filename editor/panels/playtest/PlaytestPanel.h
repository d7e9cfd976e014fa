#pragma once

#include "core/lab/Statistics.h"
#include "editor/panels/playtest/BrickWeights.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace carom {

class HeatOverlay;
class InsightBar;
class Lab;
class PlotView;
class Stage;
struct Contestant;

/// Tells how the current level plays.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel(Lab& lab, Stage& stage, QWidget* parent = nullptr);

    void addTo(QMenu* menu) const;
    /// Whether the designer can see it, which its dock knows.
    void setSeen(bool seen);

signals:
    void watchRequested(const carom::Contestant& player, uint64_t seed);

private:
    enum class Chart { TimeToClear, LeftOverTime, Difficulty, Runs };

    QLayout* makeBar();
    void makeActions();
    void watch(Example example);
    void updateDemand();
    void refresh();
    void showHeat();
    void showChart();
    void showCurve();
    void showRuns();

    Lab& m_lab;
    HeatOverlay* m_heat;
    BrickWeights m_weights;
    QComboBox* m_maps;
    QComboBox* m_charts;
    PlotView* m_plot;
    QLabel* m_times;
    QLabel* m_lives;
    InsightBar* m_insights;
    QLabel* m_status;
    QAction* m_pin = nullptr;
    QAction* m_players = nullptr;
    QList<QAction*> m_watches; ///< In the order of `Example`.
    bool m_seen = false;
};

} // namespace carom
