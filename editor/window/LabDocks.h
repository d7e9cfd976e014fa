#pragma once

class QMenu;

namespace carom {

class Docks;
class PlayController;
class Stage;

/// Adds the Playtest and Tuning panels, and has them rest during Play.
void addLab(Docks& docks, Stage& stage, PlayController& play, QMenu* menu);

} // namespace carom
