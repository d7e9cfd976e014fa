#pragma once

#include <QFile>

namespace carom::test {

/// The path of one of the packs that are kept for tests.
inline QString testPack(const char* name)
{
    return QString(CAROM_SOURCE_DIR "/tests/core/formats/packs/") + name + ".carom";
}

/// Empty if the file cannot be read.
inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline bool writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

} // namespace carom::test
