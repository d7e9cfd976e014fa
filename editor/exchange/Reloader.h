#pragma once

#include "core/level/Pack.h"
#include "editor/document/FileWatcher.h"

namespace carom {

class Document;
class NoticeBar;

/// Follows what other programs do to the open file, without ever losing what the editor has.
class Reloader : public QObject {
    Q_OBJECT

public:
    Reloader(Document& document, NoticeBar& notices, QWidget* window);

signals:
    void reloaded(const std::vector<carom::Problem>& warnings);

private:
    void react();
    bool hasOwnChanges() const;
    bool mayReload();
    /// The file no longer holds the pack, which therefore counts as unsaved.
    void keepPack();

    Document& m_document;
    NoticeBar& m_notices;
    QWidget* m_window;
    FileWatcher m_watcher;
    QTimer m_retry;
    std::optional<Pack> m_unedited; ///< What was kept, if it had no changes of the designer's.
    QString m_complaint;
};

} // namespace carom
