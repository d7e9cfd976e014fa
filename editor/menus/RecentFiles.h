#pragma once

#include <QStringList>
#include <functional>

class QMenu;

namespace carom {

/// The latest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

/// Adds their submenu.
void addRecentFiles(QMenu* menu, const std::function<void(const QString&)>& open);

} // namespace carom
