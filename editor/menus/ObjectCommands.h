#pragma once

class QMenu;
class QToolBar;

namespace carom {

class Workspace;

/// Adds the commands that place, duplicate and delete objects.
void addObjectCommands(Workspace& workspace, QMenu* menu, QToolBar* toolBar);

} // namespace carom
