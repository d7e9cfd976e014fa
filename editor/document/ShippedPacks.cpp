#include "editor/document/ShippedPacks.h"

#include "core/formats/carom/PackText.h"

#include <QFile>
#include <QResource>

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
    return parseCarom(QResource(resourceOf(name)).uncompressedData().toStdString()).value().pack;
}

} // namespace carom
