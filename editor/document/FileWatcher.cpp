#include "editor/document/FileWatcher.h"

#include "core/formats/files/ReadFile.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace carom {
namespace {

constexpr int settleMilliseconds = 250; ///< For the other program to finish writing.

} // namespace

FileWatcher::FileWatcher(QObject* parent) : QObject(parent)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(settleMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &FileWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    // Network drives tell of no changes, so coming back to the program looks too.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_delay,
            qOverload<>(&QTimer::start));
}

void FileWatcher::watch(const QString& path)
{
    m_path = path;
    m_known = look();
}

void FileWatcher::check()
{
    if (const auto content = look(); std::exchange(m_known, content) != content)
        emit changed();
}

std::optional<size_t> FileWatcher::look()
{
    // A watch stays with the old file when another is renamed over it.
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (m_path.isEmpty())
        return {};
    if (!QFileInfo(m_path).isFile()) {
        m_delay.start(); // Its folder may be gone too, so there is nothing to watch.
        return {};
    }
    m_watcher.addPath(m_path);
    const auto bytes = readFile(m_path.toStdString());
    return bytes ? std::optional(std::hash<std::string>()(*bytes)) : std::nullopt;
}

} // namespace carom
