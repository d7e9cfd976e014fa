#include "editor/panels/testers/TestersPanel.h"

#include "core/report/LabPlots.h"
#include "editor/common/Actions.h"
#include "editor/document/Document.h"
#include "editor/panels/playtest/HeatOverlay.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/panels/testers/FitDialog.h"
#include "editor/panels/testers/Testers.h"
#include "editor/panels/testers/TestersTable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QToolButton>

namespace carom {

TestersPanel::TestersPanel(Testers& testers, Lab& lab, Stage& stage)
    : m_testers(testers), m_lab(lab), m_table(new TestersTable(testers, lab)),
      m_heat(new HeatOverlay(stage)), m_maps(new QComboBox), m_empty(new QLabel)
{
    setAccessibleName(tr("Testers"));
    makeActions();
    m_maps->setObjectName("testers.heat");
    m_maps->setAccessibleName(tr("The testers' heat map"));
    m_maps->addItem(tr("No heat map"));
    for (const HeatKind kind :
         {HeatKind::Travel, HeatKind::FallTime, HeatKind::LeftLast, HeatKind::LivesLost})
        m_maps->addItem(LabPlots::heatName(kind, false));
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_empty->setForegroundRole(QPalette::PlaceholderText);

    auto* bar = new QHBoxLayout;
    for (QAction* action : {m_add, m_forget, m_fit}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        bar->addWidget(button);
    }
    bar->addWidget(m_maps);
    bar->addWidget(m_heat, 100);
    bar->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 2);
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);

    connect(&testers, &Testers::changed, this, &TestersPanel::refresh);
    connect(&lab, &Lab::changed, m_table, &TestersTable::refreshEstimates);
    connect(&lab.document(), &Document::levelSwitched, this, &TestersPanel::showHeat);
    connect(m_maps, &QComboBox::currentIndexChanged, this, &TestersPanel::refresh);
    connect(m_table, &TestersTable::levelChosen, &lab.document(), &Document::setLevelIndex);
    connect(m_table, &TestersTable::gameChosen, this,
            [this](int game) { emit watchRequested((*m_testers.games())[game].replay()); });
    refresh();
}

void TestersPanel::setSeen(bool seen)
{
    m_seen = seen;
    updateDemand();
}

void TestersPanel::makeActions()
{
    m_add = makeAction(this,
                       {"testers.add", tr("Add Testers' &Games…"),
                        tr("Replay the .runs files that testers have sent back")},
                       [this] {
                           const QStringList files = QFileDialog::getOpenFileNames(
                               this, tr("Add Testers' Games"),
                               QFileInfo(m_lab.document().path()).path(),
                               tr("Testers' games (*.runs *.replay)"));
                           if (!files.isEmpty()) {
                               m_testers.addFiles(files);
                               emit wanted();
                           }
                       });
    m_forget = makeAction(this,
                          {"testers.forget", tr("Clear Testers' Ga&mes"),
                           tr("Take all games off this list. Their files stay.")},
                          [this] { m_testers.clear(); });
    m_fit = makeAction(this,
                       {"testers.fit", tr("Fit a Pla&yer…"),
                        tr("Find the simulated player that is most like the testers")},
                       [this] {
                           if (FitDialog(m_lab.document(), m_testers.games(), this).exec() ==
                               QDialog::Accepted)
                               m_lab.setPlayer(m_lab.playerCount() - 1);
                       });
}

void TestersPanel::updateDemand()
{
    m_testers.setWanted(m_seen || m_maps->currentIndex() > 0);
    m_lab.setWanted(Lab::View::Testers, m_seen && !m_testers.games()->empty());
}

void TestersPanel::refresh()
{
    const bool any = !m_testers.games()->empty();
    for (QAction* action : {m_forget, m_fit})
        action->setEnabled(any);
    m_maps->setEnabled(any);
    m_table->setVisible(any);
    m_empty->setVisible(!any);
    m_empty->setText(
        m_testers.isBusy()
            ? tr("Replaying…")
            : tr("Publish the pack for testers, and drop the .runs files that they send back on this window. Games that you finish in Play count too."));
    m_table->refresh();
    updateDemand();
    showHeat();
}

void TestersPanel::showHeat()
{
    const auto& levels = m_testers.report().levels;
    const int level = m_lab.document().levelIndex();
    if (m_maps->currentIndex() > 0 && level < std::ssize(levels))
        m_heat->showMap(levels[level].results.traces, HeatKind(m_maps->currentIndex() - 1));
    else
        m_heat->showMap(std::nullopt, std::nullopt);
}

} // namespace carom
