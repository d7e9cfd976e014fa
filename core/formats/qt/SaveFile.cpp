#include "core/formats/qt/SaveFile.h"

#include "core/formats/carom/CaromFormat.h"
#include "core/level/Limits.h"

#include <QSaveFile>

namespace carom {
namespace {

tl::unexpected<Problem> unwritable(const QString& path, Message cause)
{
    return tl::unexpected(
        Problem{.code = "unwritable", .message = std::move(cause), .file = path.toStdString()});
}

} // namespace

Result<void> saveBytes(const QString& path, std::string_view bytes)
{
    QSaveFile file(path);
    // Unbuffered, because `commit` does not notice when its own last flush fails.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
        file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.commit())
        return {};
    return unwritable(path,
                      {CAROM_TR("cannot be written: %1"), {file.errorString().toStdString()}});
}

Result<void> savePack(const QString& path, const Pack& pack)
{
    const std::string bytes = writeCarom(pack);
    if (bytes.size() > limits::fileBytes.most)
        return unwritable(path, {limits::fileBytes.complaint});
    return saveBytes(path, bytes);
}

} // namespace carom
