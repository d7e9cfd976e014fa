#include "editor/document/ShippedPacks.h"

#include "core/formats/carom/PackText.h"

#include <QFile>

namespace carom {
namespace {

QString resourceOf(const QString& name)
{
    return ":/levels/" + name + ".carom";
}

} // namespace

bool isShipped(const QString& name)
{
    return QFile::exists(resourceOf(name));
}

Pack shippedPack(const QString& name)
{
    QFile file(resourceOf(name));
    file.open(QIODevice::ReadOnly);
    return parseCarom(file.readAll().toStdString()).value().pack;
}

} // namespace carom
