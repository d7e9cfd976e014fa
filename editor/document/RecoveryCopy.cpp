#include "editor/document/RecoveryCopy.h"

#include "core/formats/carom/PackText.h"
#include "core/formats/qt/SaveFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace carom {

QString RecoveryCopy::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::abandoned()
{
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.carom"}, QDir::Files, QDir::Time)) {
        auto copy = std::make_shared<RecoveryCopy>(file.completeBaseName());
        if (copy->m_lock.tryLock(0) && QFile::exists(copy->file()))
            copies.push_back(std::move(copy));
    }
    return copies;
}

RecoveryCopy::RecoveryCopy() : RecoveryCopy(QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryCopy::RecoveryCopy(const QString& name)
    : m_stem(folder() + '/' + name), m_lock(m_stem + ".lock")
{
    // A lock ends with its process, never by age.
    m_lock.setStaleLockTime(0);
}

RecoveryCopy::Origin RecoveryCopy::origin() const
{
    QFile note(originFile());
    if (!note.open(QIODevice::ReadOnly))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(note.readAll());
    return {json["path"].toString(), json["level"].toInt(), json["stamp"].toString()};
}

QDateTime RecoveryCopy::time() const
{
    return QFileInfo(file()).lastModified();
}

bool RecoveryCopy::isOvertaken() const
{
    const Origin from = origin();
    if (!QFileInfo(from.path).isFile())
        return false;
    return from.stamp.isEmpty() ? QFileInfo(from.path).lastModified() > time()
                                : from.stamp != stampOf(from.path);
}

QString RecoveryCopy::stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile()
               ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
               : QString();
}

Result<void> RecoveryCopy::write(const Pack& pack, const Origin& origin)
{
    const std::string bytes = writeCarom(pack);
    if (const auto opened = parseCarom(bytes); !opened)
        return tl::unexpected(opened.error());
    QDir().mkpath(QFileInfo(m_stem).path());
    // Where no lock can be made, the writes below fail too, and say why.
    if (!m_lock.isLocked())
        m_lock.tryLock(0);
    const QJsonObject note{{"path", origin.path}, {"level", origin.level}, {"stamp", origin.stamp}};
    return saveBytes(originFile(), QJsonDocument(note).toJson().toStdString()).and_then([&] {
        return saveBytes(file(), bytes);
    });
}

void RecoveryCopy::remove()
{
    QFile::remove(file());
    QFile::remove(originFile());
    m_lock.unlock();
}

} // namespace carom
