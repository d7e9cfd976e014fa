#pragma once

#include <QAction>
#include <QPointer>

class QMenuBar;

namespace carom {

/// An entry of the menus, named without mnemonics.
struct MenuCommand {
    QPointer<QAction> action;
    QString name;
    QString menu;          ///< Such as "File ▸ Open Example".
    bool reachable = true; ///< False under a menu that is disabled.

    bool isEnabled() const { return reachable && action && action->isEnabled(); }
};

/// Every entry, in the menus' order, as they would be shown now.
QList<MenuCommand> menuCommands(const QMenuBar& menuBar);

} // namespace carom
