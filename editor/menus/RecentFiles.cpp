#include "editor/menus/RecentFiles.h"

#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

namespace carom {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr int mostRecentFiles = 10;

} // namespace

QStringList recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void noteRecentFile(const QString& path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

void addRecentFiles(QMenu* menu, const std::function<void(const QString&)>& open)
{
    QMenu* recent =
        menu->addMenu(QCoreApplication::translate("carom::FileCommands", "Open &Recent"));
    recent->setObjectName("file.recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, open] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), [open, path] { open(path); });
        recent->addSeparator();
        recent
            ->addAction(QCoreApplication::translate("carom::FileCommands", "Clear List"),
                        [] { QSettings().remove(recentFilesKey); })
            ->setEnabled(!recentFiles().isEmpty());
    });
}

} // namespace carom
