#pragma once

#include "core/level/Pack.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace carom {

/// Unsaved work on disk: a pack in the recovery folder, and a note of where it belongs. It is
/// locked for as long as this object lives, or its process does.
class RecoveryCopy {
public:
    struct Origin {
        QString path; ///< Empty for an untitled pack.
        int level = 0;
        QString stamp; ///< Of the file that the work started from; see `stampOf`.
    };

    static QString folder();
    /// Changes whenever the file is written. Empty if there is none.
    static QString stampOf(const QString& path);
    /// The copies that no running window holds, newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandoned();

    /// A new one, which touches the disk only when it is written.
    RecoveryCopy();
    explicit RecoveryCopy(const QString& name);

    QString file() const { return m_stem + ".carom"; }
    Origin origin() const;
    QDateTime time() const;
    /// Whether its file has been written since this work parted from it.
    bool isOvertaken() const;

    /// After a failure the last copy is still there.
    Result<void> write(const Pack& pack, const Origin& origin);
    void remove();

private:
    QString originFile() const { return m_stem + ".json"; }

    QString m_stem;
    QLockFile m_lock;
};

} // namespace carom
