#include "core/formats/qt/SaveFile.h"

#include "core/formats/carom/CaromFormat.h"
#include "core/formats/carom/ReplayFormat.h"
#include "core/level/Limits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

namespace carom {
namespace {

tl::unexpected<Problem> unwritable(const QString& path, Message cause)
{
    return tl::unexpected(
        Problem{.code = "unwritable", .message = std::move(cause), .file = path.toStdString()});
}

tl::unexpected<Problem> unwritable(const QFileDevice& file)
{
    return unwritable(file.fileName(),
                      {CAROM_TR("cannot be written: %1"), {file.errorString().toStdString()}});
}

bool writeAll(QFileDevice& file, std::string_view bytes)
{
    // Unbuffered, because `QSaveFile::commit` does not notice when its own last flush fails.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return false;
    // A write that is cut short reports no cause; the next one does.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            return false;
        bytes.remove_prefix(written);
    }
    return true;
}

} // namespace

Result<void> saveBytes(const QString& path, std::string_view bytes)
{
    // A pipe or a device is written to, never replaced by a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path);
        return writeAll(stream, bytes) ? Result<void>() : unwritable(stream);
    }
    QSaveFile file(path);
    return writeAll(file, bytes) && file.commit() ? Result<void>() : unwritable(file);
}

Result<void> saveTogether(std::span<const std::pair<QString, std::string_view>> files)
{
    if (files.size() == 1)
        return saveBytes(files[0].first, files[0].second);
    const QString suffix = QString(".%1.draft").arg(QCoreApplication::applicationPid());
    const auto cleanUp = qScopeGuard([&] {
        for (const auto& file : files)
            QFile::remove(file.first + suffix);
    });
    for (const auto& [path, bytes] : files) {
        auto saved =
            QFileInfo(path).isDir() ? saveBytes(path, bytes) : saveBytes(path + suffix, bytes);
        if (!saved) {
            saved.error().file = path.toStdString();
            return saved;
        }
    }
    for (const auto& file : files) {
        std::error_code error;
        std::filesystem::rename((file.first + suffix).toStdString(), file.first.toStdString(),
                                error);
        if (error)
            return unwritable(file.first, {CAROM_TR("cannot be written: %1"), {error.message()}});
    }
    return {};
}

Result<void> savePack(const QString& path, const Pack& pack)
{
    const std::string bytes = writeCarom(pack);
    if (bytes.size() > limits::fileBytes.most)
        return unwritable(path, {limits::fileBytes.complaint});
    return saveBytes(path, bytes);
}

Result<void> saveReplay(const QString& path, const Replay& replay)
{
    const Result<std::string> bytes = writeReplay(replay);
    return bytes ? saveBytes(path, *bytes) : unwritable(path, bytes.error().message);
}

} // namespace carom
