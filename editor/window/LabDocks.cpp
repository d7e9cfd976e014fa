#include "editor/window/LabDocks.h"

#include "editor/panels/playtest/Lab.h"
#include "editor/panels/playtest/PlaytestPanel.h"
#include "editor/panels/playtest/TuningPanel.h"
#include "editor/play/PlayController.h"
#include "editor/window/Docks.h"

#include <QDockWidget>

namespace carom {

void addLab(Docks& docks, Stage& stage, PlayController& play, QMenu* menu)
{
    auto* lab = new Lab(stage.document(), &docks);
    auto* playtest = new PlaytestPanel(*lab, stage);
    playtest->addTo(menu);
    QDockWidget* dock = docks.addBelow("playtest", PlaytestPanel::tr("Playtest"), playtest);
    docks.addBelow("tuning", TuningPanel::tr("Tuning"), new TuningPanel(*lab));
    QObject::connect(dock, &QDockWidget::visibilityChanged, playtest, &PlaytestPanel::setSeen);
    QObject::connect(playtest, &PlaytestPanel::watchRequested, &play, &PlayController::watch);
    QObject::connect(&play, &PlayController::stateChanged, lab,
                     [lab, &play] { lab->setResting(Lab::Rest::Playing, play.game() != nullptr); });
}

} // namespace carom
