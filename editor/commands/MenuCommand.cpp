#include "editor/commands/MenuCommand.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QWidgetAction>

namespace carom {
namespace {

QString plainText(const QAction& action)
{
    static const QRegularExpression mnemonic("&(.)");
    return action.text().replace(mnemonic, "\\1");
}

void collect(const QWidget& menu, const QStringList& path, bool reachable,
             QList<MenuCommand>& commands)
{
    for (QAction* action : menu.actions()) {
        if (QMenu* inner = action->menu()) {
            emit inner->aboutToShow(); // Some are filled only then.
            collect(*inner, path + QStringList(plainText(*action)),
                    reachable && action->isEnabled() && action->isVisible(), commands);
        } else if (!action->isSeparator() && !qobject_cast<QWidgetAction*>(action) &&
                   std::ranges::none_of(commands, [action](const MenuCommand& listed) {
                       return listed.action == action;
                   })) {
            commands.append({action, plainText(*action), path.join(" ▸ "), reachable});
        }
    }
}

} // namespace

QList<MenuCommand> menuCommands(const QMenuBar& menuBar)
{
    QList<MenuCommand> commands;
    collect(menuBar, {}, true, commands);
    return commands;
}

} // namespace carom
