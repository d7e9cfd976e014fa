#pragma once

class QMenu;

namespace carom {

class Docks;
class PlayController;
class Workspace;

/// Adds the Playtest, Tuning and Timeline panels.
void addLab(Docks& docks, Workspace& workspace, PlayController& play, QMenu* menu);

} // namespace carom
