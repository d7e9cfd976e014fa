#include "editor/menus/GameMenuList.h"

#include "editor/menus/helix/TowerCommands.h"
#include "editor/workspace/Workspace.h"

namespace carom {

void addGameCommands(Document& document, Workspace& workspace, QMenu* menu)
{
    (new TowerCommands(document, workspace))->addTo(menu, workspace.toolStrip());
}

} // namespace carom
