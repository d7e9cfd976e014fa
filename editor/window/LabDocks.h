#pragma once

class QMenu;

namespace carom {

class Docks;
class FileCommands;
class PlayController;
class Workspace;

/// Adds the lab's panels, and the timeline.
void addLab(Docks& docks, Workspace& workspace, PlayController& play, FileCommands& files,
            QMenu* menu);

} // namespace carom
