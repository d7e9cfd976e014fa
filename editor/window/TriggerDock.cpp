#include "editor/window/TriggerDock.h"

#include "editor/handles/FieldView.h"
#include "editor/panels/triggers/TriggersPanel.h"
#include "editor/play/PlayController.h"
#include "editor/window/Docks.h"
#include "editor/workspace/Workspace.h"

#include <QDockWidget>
#include <QMenu>

namespace carom {

void addTriggers(Docks& docks, Workspace& workspace, PlayController& play, QMenu* menu)
{
    auto* panel = new TriggersPanel(workspace.stage());
    QDockWidget* dock = docks.addBelow("triggers", TriggersPanel::tr("Triggers"), panel);
    menu->addSeparator();
    menu->addAction(panel->addingAction());
    menu->addMenu(TriggersPanel::tr("Selected Trigger"))->addActions(panel->actionsForCurrent());
    QObject::connect(panel, &TriggersPanel::wanted, dock, [dock] {
        dock->show();
        dock->raise();
    });
    QObject::connect(panel, &TriggersPanel::pickingStarted, dock,
                     [&workspace] { workspace.playView().takeFocus(); });
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &TriggersPanel::setSeen);
    for (const auto signal : {&PlayController::moved, &PlayController::stateChanged})
        QObject::connect(&play, signal, panel, [panel, &play] { panel->showGame(play.game()); });
}

} // namespace carom
