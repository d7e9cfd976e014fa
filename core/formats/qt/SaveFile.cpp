#include "core/formats/qt/SaveFile.h"

#include "core/formats/carom/CaromFormat.h"
#include "core/level/Limits.h"

#include <QFileInfo>
#include <QSaveFile>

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

Result<void> savePack(const QString& path, const Pack& pack)
{
    const std::string bytes = writeCarom(pack);
    if (bytes.size() > limits::fileBytes.most)
        return unwritable(path, {limits::fileBytes.complaint});
    return saveBytes(path, bytes);
}

} // namespace carom
