#pragma once

class QMenu;
class QToolBar;

namespace carom {

class Workspace;

void addGroupCommands(Workspace& workspace, QMenu* menu, QToolBar* toolBar);

} // namespace carom
