#pragma once

#include "tests/core/support/Files.h"

#include <QDir>

/// The level files of the real games. `./dev test` fetches them from Debian's packages.
namespace carom::test {

/// One path for each distinct file of both games.
inline QStringList lbreakoutSets()
{
    QStringList paths;
    QSet<QByteArray> seen;
    for (const char* game : {"lbreakout2", "lbreakouthd"}) {
        const QDir folder(
            QString(CAROM_SOURCE_DIR "/build/games/usr/share/games/%1/levels").arg(game));
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
            if (const QByteArray bytes = contentsOf(file.filePath()); !seen.contains(bytes)) {
                seen.insert(bytes);
                paths << file.filePath();
            }
        }
    }
    return paths;
}

inline QString kbreakoutSet()
{
    return CAROM_SOURCE_DIR "/build/games/usr/share/kbreakout/levelsets/default.levelset";
}

} // namespace carom::test
