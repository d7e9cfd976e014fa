#include "editor/menus/ObjectCommands.h"

#include "core/level/GameProfile.h"
#include "editor/common/Actions.h"
#include "editor/document/Document.h"
#include "editor/handles/PartEdits.h"
#include "editor/workspace/Workspace.h"

#include <QMenu>
#include <QToolBar>

namespace carom {

void addObjectCommands(Workspace& workspace, QMenu* menu, QToolBar* toolBar)
{
    Stage& stage = workspace.stage();
    ObjectEditor& objects = stage.objects();
    const auto addPlacer = [&](ObjectType type, const ActionInfo& info) {
        QAction* action = makeAction(&workspace, info, [&objects, type](bool on) {
            objects.startPlacing(on ? std::optional(type) : std::nullopt);
        });
        action->setCheckable(true);
        QObject::connect(&objects, &ObjectEditor::placingChanged, action, [&objects, action, type] {
            action->setChecked(objects.placing() == type);
        });
        toolBar->addAction(action);
        return action;
    };
    const QList<QAction*> placers{
        addPlacer(ObjectType::Floater, {"object.floater", Workspace::tr("Place &Floater"),
                                        Workspace::tr("Place a round floater with the next click"),
                                        "floater", Qt::Key_1}),
        addPlacer(ObjectType::Barrier,
                  {"object.barrier", Workspace::tr("Place B&arrier"),
                   Workspace::tr("Place a barrier with the next click"), "barrier", Qt::Key_2}),
        addPlacer(ObjectType::Zone,
                  {"object.zone", Workspace::tr("Place Gravity &Zone"),
                   Workspace::tr("Place a zone with its own gravity with the next click"), "zone",
                   Qt::Key_3}),
        addPlacer(ObjectType::Portal,
                  {"object.portal", Workspace::tr("Place P&ortals"),
                   Workspace::tr("Place two portals that lead to each other with the next click"),
                   "portal", Qt::Key_4})};
    const QList<QAction*> forSelection{
        makeAction(&workspace,
                   {"object.duplicate", Workspace::tr("Du&plicate Object"),
                    Workspace::tr("Add a copy of each selected object or group"), "duplicate",
                    Qt::CTRL | Qt::Key_D},
                   [&stage] { duplicateSelectedParts(stage.document()); }),
        makeAction(&workspace,
                   {"object.delete", Workspace::tr("&Delete Object"),
                    Workspace::tr("Delete the selected objects and groups"), "remove",
                    Qt::Key_Delete},
                   [&stage] { deleteSelectedParts(stage.document()); })};
    for (QAction* action : forSelection)
        workspace.addViewShortcut(action);
    menu->addActions(placers + forSelection);

    const auto follow = [&stage, placers, forSelection] {
        for (QAction* action : placers) {
            action->setEnabled(stage.isEditing());
            action->setVisible(profileOf(stage.document().mode()).hasDropsAndObjects);
        }
        for (QAction* action : forSelection)
            action->setEnabled(stage.isEditing() && !stage.document().selectedParts().empty());
    };
    QObject::connect(&stage, &Stage::changed, &workspace, follow);
    follow();
}

} // namespace carom
