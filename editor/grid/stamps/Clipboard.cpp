#include "editor/grid/stamps/Clipboard.h"

#include "core/edits/drawing/Stamp.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/files/Media.h"
#include "editor/document/Document.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>

namespace carom {
namespace {

constexpr auto originMimeType = "application/x-carom-stamp-origin";

Result<Clip> clipOf(const QMimeData& data, const Document& into)
{
    if (!data.hasFormat(stampMimeType)) {
        return parseStampText(data.text().toStdString(), into.pack(), into.layer())
            .map([&](Pack stamp) {
                return Clip{std::move(stamp), into.cursor()};
            });
    }
    return parseCarom(data.data(stampMimeType).toStdString()).map([&](LoadedPack loaded) {
        const QJsonObject origin = QJsonDocument::fromJson(data.data(originMimeType)).object();
        rehome(loaded.pack, origin["file"].toString(), into.path());
        return Clip{std::move(loaded.pack),
                    {int16_t(origin["column"].toInt()), int16_t(origin["row"].toInt())}};
    });
}

} // namespace

void copyToClipboard(const Clip& clip, const Document& from)
{
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(hasParts(clip.stamp.levels[0])
                                             ? writeCarom(clip.stamp)
                                             : stampText(clip.stamp, from.layer())));
    data->setData(stampMimeType, QByteArray::fromStdString(writeCarom(clip.stamp)));
    const QJsonObject origin{
        {"file", from.path()}, {"column", clip.corner.column}, {"row", clip.corner.row}};
    data->setData(originMimeType, QJsonDocument(origin).toJson());
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Clip> clipFromClipboard(const Document& into)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QMimeData nothing;
    return clipOf(data ? *data : nothing, into).and_then([](Clip clip) -> Result<Clip> {
        if (patchOf(clip.stamp).empty() && !hasParts(clip.stamp.levels[0]))
            return failure("empty", {CAROM_TR("it holds no bricks or drops")});
        return clip;
    });
}

void rehome(Pack& stamp, const QString& from, const QString& to)
{
    if (!from.isEmpty() && !to.isEmpty())
        moveMediaPaths(stamp, from.toStdString(), to.toStdString());
}

} // namespace carom
