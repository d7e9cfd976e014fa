#include "editor/window/HelpCommands.h"

#include "editor/commands/CommandPalette.h"
#include "editor/help/ManualWindow.h"
#include "editor/window/Actions.h"
#include "editor/window/MainWindow.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>

namespace carom {

void addHelpCommands(QMainWindow& window, QMenu* menu)
{
    const auto add = [&](const ActionInfo& info, const std::function<void()>& run) {
        menu->addAction(makeAction(&window, info, run));
    };
    add({"help.tutorial", MainWindow::tr("&Tutorial"),
         MainWindow::tr("Make a first level in five minutes")},
        [&window] { ManualWindow::open("tutorial.md", window); });
    add({"help.manual", MainWindow::tr("&Manual"),
         MainWindow::tr("Read about the editor and the games"), nullptr, Qt::Key_F1},
        [&window] { ManualWindow::open("editor.md", window); });
    add({"help.palette", MainWindow::tr("&Command Palette…"),
         MainWindow::tr("Find any command by a few letters, and run it"), nullptr,
         Qt::CTRL | Qt::SHIFT | Qt::Key_P},
        [&window] { (new CommandPalette(menuCommands(*window.menuBar()), window))->show(); });
    menu->addSeparator();
    add({"help.about", MainWindow::tr("&About Carom"),
         MainWindow::tr("Show the version and the licence")},
        [&window] {
            QMessageBox::about(
                &window, MainWindow::tr("About Carom"),
                MainWindow::tr("<h3>Carom %1</h3><p>A level editor and sandbox for "
                               "ball-and-brick games.</p><p>Under the MIT licence.</p>")
                    .arg(QCoreApplication::applicationVersion()));
        });
    add({"help.aboutQt", MainWindow::tr("About &Qt"), MainWindow::tr("Show Qt's version")},
        &QApplication::aboutQt);
}

} // namespace carom
