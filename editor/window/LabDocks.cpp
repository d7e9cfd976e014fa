#include "editor/window/LabDocks.h"

#include "editor/panels/playtest/Lab.h"
#include "editor/panels/playtest/PlaytestPanel.h"
#include "editor/panels/playtest/TuningPanel.h"
#include "editor/play/PlayController.h"
#include "editor/play/TimelinePanel.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/window/Docks.h"
#include "editor/workspace/Workspace.h"

#include <QDockWidget>
#include <QMenu>

namespace carom {

void addLab(Docks& docks, Workspace& workspace, PlayController& play, QMenu* menu)
{
    Stage& stage = workspace.stage();
    auto* lab = new Lab(stage.document(), &docks);
    auto* playtest = new PlaytestPanel(*lab, stage);
    playtest->addTo(menu);
    QDockWidget* dock = docks.addBelow("playtest", PlaytestPanel::tr("Playtest"), playtest);
    docks.addBelow("tuning", TuningPanel::tr("Tuning"), new TuningPanel(*lab));
    QObject::connect(dock, &QDockWidget::visibilityChanged, playtest, &PlaytestPanel::setSeen);
    QObject::connect(playtest, &PlaytestPanel::watchRequested, &play, &PlayController::watch);
    QObject::connect(&play, &PlayController::stateChanged, lab,
                     [lab, &play] { lab->setResting(Lab::Rest::Playing, play.game() != nullptr); });

    auto* timeline = new TimelinePanel(play);
    menu->addSeparator();
    timeline->addTo(menu);
    QObject::connect(timeline, &TimelinePanel::wanted,
                     docks.addBelow("timeline", TimelinePanel::tr("Timeline"), timeline),
                     &QWidget::raise);
    QObject::connect(timeline, &TimelinePanel::warned, &workspace.notices(), &NoticeBar::tell);
}

} // namespace carom
