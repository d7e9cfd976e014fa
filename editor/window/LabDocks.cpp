#include "editor/window/LabDocks.h"

#include "core/report/LabPlots.h"
#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/menus/FileCommands.h"
#include "editor/panels/design/DesignCommands.h"
#include "editor/panels/levels/LevelsPanel.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/panels/playtest/PlaytestPanel.h"
#include "editor/panels/playtest/ReportWriter.h"
#include "editor/panels/playtest/TuningPanel.h"
#include "editor/panels/testers/Testers.h"
#include "editor/panels/testers/TestersPanel.h"
#include "editor/play/PlayController.h"
#include "editor/play/TimelinePanel.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/window/Docks.h"
#include "editor/workspace/Workspace.h"

#include <QDockWidget>
#include <QMenu>
#include <QPointer>

namespace carom {
namespace {

void showWinRates(Lab& lab, QDockWidget& dock)
{
    auto* levels = static_cast<LevelsPanel*>(dock.widget());
    levels->setNotes([known = QPointer(&lab)](int level) {
        const Summary summary = known ? known->levelRates().of(level) : Summary();
        return summary.games > 0 ? LabPlots::shortRateText(summary) : QString();
    });
    QObject::connect(&lab, &Lab::changed, levels, &LevelsPanel::refreshNotes);
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &lab,
                     [&lab](bool visible) { lab.setWanted(Lab::View::LevelList, visible); });
}

TestersPanel* addTesters(Docks& docks, Workspace& workspace, PlayController& play,
                         FileCommands& files, Lab& lab)
{
    auto* testers = new Testers(lab.document(), &docks);
    auto* panel = new TestersPanel(*testers, lab, workspace.stage());
    QDockWidget* dock = docks.addBelow("testers", TestersPanel::tr("Testers"), panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &TestersPanel::setSeen);
    QObject::connect(panel, &TestersPanel::wanted, dock, [dock] {
        dock->show();
        dock->raise();
    });
    QObject::connect(&files, &FileCommands::testersGamesOpened, testers, &Testers::addFiles);
    QObject::connect(&files, &FileCommands::testersGamesOpened, panel, &TestersPanel::wanted);
    QObject::connect(
        testers, &Testers::refused, &workspace.notices(),
        [&workspace](const Problem& problem) { workspace.notices().tell(translated(problem)); });
    // A designer who stops has not given up.
    QObject::connect(&play, &PlayController::playedByHand, testers,
                     [testers](const TesterGame& game, bool finished) {
                         if (finished)
                             testers->addOwn(game);
                     });
    return panel;
}

} // namespace

void addLab(Docks& docks, Workspace& workspace, PlayController& play, FileCommands& files,
            QMenu* menu)
{
    Stage& stage = workspace.stage();
    auto* lab = new Lab(stage.document(), &docks);
    addDesignCommands(*lab, menu->parentWidget()->window(), menu);
    menu->addSeparator();
    auto* playtest = new PlaytestPanel(*lab, stage);
    playtest->addTo(menu);
    auto* report = new ReportWriter(*lab, workspace);
    menu->addAction(
        makeAction(report,
                   {"lab.report", ReportWriter::tr("Save R&eport…"),
                    ReportWriter::tr(
                        "Playtest every level, and save the charts and heat maps as one web page")},
                   [report] { report->ask(); }));
    QObject::connect(report, &ReportWriter::told, &workspace.notices(), &NoticeBar::tell);
    QDockWidget* dock = docks.addBelow("playtest", PlaytestPanel::tr("Playtest"), playtest);
    docks.addBelow("tuning", TuningPanel::tr("Tuning"), new TuningPanel(*lab));
    showWinRates(*lab, *docks.levels());
    QObject::connect(dock, &QDockWidget::visibilityChanged, playtest, &PlaytestPanel::setSeen);
    QObject::connect(playtest, &PlaytestPanel::watchRequested, &play, &PlayController::watch);
    QObject::connect(&play, &PlayController::stateChanged, lab,
                     [lab, &play] { lab->setResting(play.game() != nullptr); });

    TestersPanel* testers = addTesters(docks, workspace, play, files, *lab);
    menu->addSeparator();
    testers->addTo(menu);

    auto* timeline = new TimelinePanel(play);
    menu->addSeparator();
    timeline->addTo(menu);
    QObject::connect(timeline, &TimelinePanel::wanted,
                     docks.addBelow("timeline", TimelinePanel::tr("Timeline"), timeline),
                     &QWidget::raise);
    QObject::connect(testers, &TestersPanel::watchRequested, timeline, &TimelinePanel::watch);
    QObject::connect(timeline, &TimelinePanel::warned, &workspace.notices(), &NoticeBar::tell);
}

} // namespace carom
