#pragma once

#include "core/base/Problem.h"

#include <QString>

namespace carom {

/// What a file holds before a save, to be kept beside it once the save has succeeded.
class Backup {
public:
    static QString fileFor(const QString& path) { return path + ".bak"; }

    explicit Backup(const QString& path);

    /// Leaves an older backup alone if the file is new, or the save has changed nothing.
    Result<void> keep() const;

private:
    QString m_path;
    std::string m_before;
};

} // namespace carom
