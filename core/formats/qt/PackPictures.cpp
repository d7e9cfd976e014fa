#include "core/formats/qt/PackPictures.h"

#include "core/formats/files/Media.h"

#include <QImageReader>

namespace carom {
namespace {

constexpr int largestBackground = 1024;
constexpr int largestTexture = 512;

Result<QImage> readPicture(const QString& packFile, const std::string& name, const std::string& key,
                           int largest)
{
    return findMedia(packFile.toStdString(), name, key)
        .and_then([&](const auto& path) -> Result<QImage> {
            QImageReader reader(QString::fromStdString(path.string()));
            reader.setAutoTransform(true);
            const QImage picture = reader.read();
            if (picture.isNull()) {
                return tl::unexpected(mediaWarning(
                    CAROM_TR("\"%1\" cannot be read as a picture; the built-in one is used"), name,
                    key));
            }
            if (std::max(picture.width(), picture.height()) <= largest)
                return picture;
            return picture.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        });
}

} // namespace

std::vector<Problem> loadPictures(PackPictures& pictures, const Pack& pack, const QString& packFile)
{
    std::vector<Problem> warnings;
    const auto need = [&](const std::string& name, const std::string& key, int largest) {
        if (name.empty() || pictures.contains(name))
            return;
        const auto picture = readPicture(packFile, name, key, largest);
        pictures[name] = picture.value_or(QImage());
        if (!picture)
            warnings.push_back(picture.error());
    };
    need(pack.background, "background", largestBackground);
    forEachTexture(pack, [&](const std::string& name, const std::string& key) {
        need(name, key, largestTexture);
    });
    return warnings;
}

} // namespace carom
