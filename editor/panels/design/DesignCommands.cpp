#include "editor/panels/design/DesignCommands.h"

#include "editor/common/Actions.h"
#include "editor/document/Document.h"
#include "editor/panels/design/BalanceDialog.h"
#include "editor/panels/design/NewLevelsDialog.h"
#include "editor/panels/design/SuggestDialog.h"
#include "editor/panels/playtest/Lab.h"

#include <QMenu>

namespace carom {
namespace {

/// The dialog keeps its results when it is closed, until another pack is opened.
template <typename Dialog>
QAction* opener(const Lab& lab, QWidget* window, const ActionInfo& info)
{
    return makeAction(window, info, [&lab, window] {
        auto* dialog = window->findChild<Dialog*>();
        if (!dialog) {
            dialog = new Dialog(lab, window);
            QObject::connect(&lab.document(), &Document::packReplaced, dialog,
                             &QObject::deleteLater);
        }
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
    });
}

} // namespace

void addDesignCommands(const Lab& lab, QWidget* window, QMenu* menu)
{
    menu->addActions(
        {opener<BalanceDialog>(lab, window,
                               {"design.balance", BalanceDialog::tr("Balan&ce the Pack…"),
                                BalanceDialog::tr("Bring all levels onto a difficulty curve")}),
         opener<SuggestDialog>(
             lab, window,
             {"design.suggest", SuggestDialog::tr("S&uggest Variants…"),
              SuggestDialog::tr("Find variants of this level that are easier, harder or shorter")}),
         opener<NewLevelsDialog>(
             lab, window,
             {"design.generate", NewLevelsDialog::tr("Ge&nerate Levels…"),
              NewLevelsDialog::tr("Make new levels in the style of this pack")})});
}

} // namespace carom
