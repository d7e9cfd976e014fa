#include "editor/document/Backup.h"

#include "core/formats/files/ReadFile.h"
#include "core/formats/qt/SaveFile.h"

#include <QFileInfo>

namespace carom {
namespace {

std::string contentOf(const QString& path)
{
    return QFileInfo(path).isFile() ? readFile(path.toStdString()).value_or("") : "";
}

} // namespace

Backup::Backup(const QString& path) : m_path(path), m_before(contentOf(path)) {}

Result<void> Backup::keep() const
{
    if (m_before.empty() || m_before == contentOf(m_path))
        return {};
    return saveBytes(fileFor(m_path), m_before).map([this] {
        QFile::setPermissions(fileFor(m_path), QFile::permissions(m_path));
    });
}

} // namespace carom
