#include "core/formats/qt/SaveFile.h"

#include "core/base/Limits.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/carom/ReplayText.h"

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

tl::unexpected<Problem> unwritable(const QString& path, std::errc cause)
{
    return unwritable(path,
                      {CAROM_TR("cannot be written: %1"), {std::make_error_code(cause).message()}});
}

/// Also to a file that is not there yet. It is still a link if they go round in a circle.
QString followLinks(const QString& path)
{
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && file.isSymLink(); ++link)
        file.setFile(file.symLinkTarget());
    return file.absoluteFilePath();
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
    const auto draftOf = [](const QString& target) {
        return target + QString(".%1.draft").arg(QCoreApplication::applicationPid());
    };
    std::map<QString, QString> drafted; // The path as it was given, by the file that it leads to.
    const auto cleanUp = qScopeGuard([&] {
        for (const auto& [target, path] : drafted)
            QFile::remove(draftOf(target));
    });
    std::vector<std::pair<QString, std::string_view>> streams;
    for (const auto& [path, bytes] : files) {
        const QFileInfo target(followLinks(path));
        if (target.isSymLink())
            return unwritable(path, std::errc::too_many_symbolic_link_levels);
        if (target.isDir())
            return unwritable(path, std::errc::is_a_directory);
        if (target.exists() && !target.isWritable())
            return unwritable(path, std::errc::permission_denied);
        if (target.exists() && !target.isFile()) {
            streams.emplace_back(path, bytes);
            continue;
        }
        if (const auto [twin, fresh] = drafted.emplace(target.filePath(), path); !fresh)
            return unwritable(path,
                              {CAROM_TR("is the same file as %1"), {twin->second.toStdString()}});
        auto saved = saveBytes(draftOf(target.filePath()), bytes);
        if (!saved) {
            saved.error().file = path.toStdString();
            return saved;
        }
        if (target.exists())
            QFile::setPermissions(draftOf(target.filePath()), target.permissions());
    }
    for (const auto& [path, bytes] : streams) {
        if (auto saved = saveBytes(path, bytes); !saved)
            return saved;
    }
    for (const auto& [target, path] : drafted) {
        std::error_code error;
        std::filesystem::rename(draftOf(target).toStdString(), target.toStdString(), error);
        if (error)
            return unwritable(path, std::errc(error.value()));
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
