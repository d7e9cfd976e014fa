#include "editor/grid/stamps/StampLibrary.h"

#include "core/formats/files/PackFile.h"
#include "core/formats/qt/SaveFile.h"
#include "editor/grid/stamps/Clipboard.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace carom {
namespace {

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps"};
}

QString fileOf(const QString& name)
{
    return folder().filePath(QUrl::toPercentEncoding(name, " ", ".") + ".carom");
}

} // namespace

QStringList savedStamps()
{
    QStringList names;
    for (const QFileInfo& file :
         folder().entryInfoList({"*.carom"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
        names << QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
    return names;
}

Result<void> saveStamp(const QString& name, Pack stamp, const QString& packFile)
{
    folder().mkpath(".");
    rehome(stamp, packFile, fileOf(name));
    return savePack(fileOf(name), stamp);
}

Result<Pack> loadStamp(const QString& name, const QString& packFile)
{
    return loadPack(fileOf(name).toStdString()).map([&](LoadedPack loaded) {
        rehome(loaded.pack, fileOf(name), packFile);
        return std::move(loaded.pack);
    });
}

void deleteStamp(const QString& name)
{
    QFile::remove(fileOf(name));
}

} // namespace carom
