#pragma once

class QMenu;
class QWidget;

namespace carom {

class Lab;

/// Adds the commands that open Balance, Suggest and Generate over that window.
void addDesignCommands(const Lab& lab, QWidget* window, QMenu* menu);

} // namespace carom
