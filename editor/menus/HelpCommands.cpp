#include "editor/menus/HelpCommands.h"

#include "editor/commands/CommandPalette.h"
#include "editor/common/Actions.h"
#include "editor/help/ManualWindow.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace carom {

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(carom::HelpMenu)
};

void addHelpCommands(QMainWindow& window, QMenu* menu)
{
    const auto add = [&](const ActionInfo& info, const std::function<void()>& run) {
        menu->addAction(makeAction(&window, info, run));
    };
    add({"help.tutorial", HelpMenu::tr("&Tutorial"),
         HelpMenu::tr("Make a first level in five minutes")},
        [&window] { ManualWindow::open("tutorial.md", window); });
    add({"help.boss", HelpMenu::tr("Tutorial: a &Boss"),
         HelpMenu::tr("Build a small boss from groups and triggers")},
        [&window] { ManualWindow::open("tutorial-boss.md", window); });
    add({"help.manual", HelpMenu::tr("&Manual"),
         HelpMenu::tr("Read about the editor and the games"), nullptr, Qt::Key_F1},
        [&window] { ManualWindow::open("editor.md", window); });
    add({"help.palette", HelpMenu::tr("&Command Palette…"),
         HelpMenu::tr("Find any command by a few letters, and run it"), nullptr,
         Qt::CTRL | Qt::SHIFT | Qt::Key_P},
        [&window] { (new CommandPalette(menuCommands(*window.menuBar()), window))->show(); });
    menu->addSeparator();
    add({"help.about", HelpMenu::tr("&About Carom"),
         HelpMenu::tr("Show the version and the licence")},
        [&window] {
            QMessageBox::about(
                &window, HelpMenu::tr("About Carom"),
                HelpMenu::tr("<h3>Carom %1</h3><p>A level editor and sandbox for "
                             "ball-and-brick games.</p><p>Under the MIT licence.</p>")
                    .arg(QCoreApplication::applicationVersion()));
        });
    add({"help.aboutQt", HelpMenu::tr("About &Qt"), HelpMenu::tr("Show Qt's version")},
        &QApplication::aboutQt);
}

} // namespace carom
