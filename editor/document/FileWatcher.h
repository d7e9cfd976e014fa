#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace carom {

/// Tells when a file's content differs from what it was, however it was replaced.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Takes what the file holds now as known. An empty path watches nothing.
    void watch(const QString& path);

signals:
    /// Also when the file goes, or comes back.
    void changed();

private:
    void check();
    /// Renews the watch, and gives a hash of the content unless the file cannot be read.
    std::optional<size_t> look();

    QString m_path;
    std::optional<size_t> m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace carom
