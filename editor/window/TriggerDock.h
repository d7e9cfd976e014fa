#pragma once

class QMenu;

namespace carom {

class Docks;
class PlayController;
class Workspace;

/// The Triggers panel, wired to the stage and to Play.
void addTriggers(Docks& docks, Workspace& workspace, PlayController& play, QMenu* menu);

} // namespace carom
