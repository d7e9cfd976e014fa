#include "editor/art/Textures.h"

#include "core/formats/files/Media.h"
#include "core/scene/qt/Patterns.h"

#include <QImageReader>

namespace carom {
namespace {

constexpr int largestBackground = 1024;
constexpr int largestBrickTexture = 256;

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

std::vector<Problem> Textures::load(const Pack& pack, const QString& packFile)
{
    if (std::exchange(m_packFile, packFile) != packFile)
        m_pictures.clear();
    m_background = pack.background;
    std::vector<Problem> warnings;
    const auto need = [&](const std::string& name, const std::string& key, int largest) {
        if (name.empty() || m_pictures.contains(name))
            return;
        const auto picture = readPicture(packFile, name, key, largest);
        m_pictures[name] = picture.value_or(QImage());
        if (!picture)
            warnings.push_back(picture.error());
    };
    need(pack.background, "background", largestBackground);
    for (const BrickKind& kind : pack.bricks)
        need(kind.texture, textureKeyOf(kind), largestBrickTexture);
    return warnings;
}

QImage Textures::ground(const Settings& settings) const
{
    const QImage own = m_background.empty() ? QImage() : m_pictures.at(m_background);
    const double aspect = settings.field.width / settings.field.height;
    const std::tuple wanted{settings.field.background, own.cacheKey(), aspect};
    if (std::exchange(m_groundOf, wanted) != wanted)
        m_ground = groundPicture(settings.field.background, own, aspect);
    return m_ground;
}

} // namespace carom
