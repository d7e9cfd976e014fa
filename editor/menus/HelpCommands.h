#pragma once

class QMainWindow;
class QMenu;

namespace carom {

/// Fills the Help menu: the manual, the command palette, and the version.
void addHelpCommands(QMainWindow& window, QMenu* menu);

} // namespace carom
