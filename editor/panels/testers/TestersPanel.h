#pragma once

#include "core/game/replay/Replay.h"

#include <QMenu>
#include <QWidget>

class QComboBox;
class QLabel;

namespace carom {

class HeatOverlay;
class Lab;
class Stage;
class Testers;
class TestersTable;

/// Sets testers' games beside the lab's estimates.
class TestersPanel : public QWidget {
    Q_OBJECT

public:
    TestersPanel(Testers& testers, Lab& lab, Stage& stage);

    void addTo(QMenu* menu) const { menu->addActions({m_add, m_forget, m_fit}); }
    void setSeen(bool seen);

signals:
    void watchRequested(const carom::Replay& replay);
    /// It has something new to show.
    void wanted();

private:
    void makeActions();
    void updateDemand();
    void refresh();
    void showHeat();

    Testers& m_testers;
    Lab& m_lab;
    TestersTable* m_table;
    HeatOverlay* m_heat;
    QComboBox* m_maps;
    QLabel* m_empty;
    QAction* m_add = nullptr;
    QAction* m_fit = nullptr;
    QAction* m_forget = nullptr;
    bool m_seen = false;
};

} // namespace carom
