#include "editor/art/Textures.h"

#include "core/formats/files/Media.h"
#include "core/scene/qt/FlatProjection.h"

#include <QImageReader>
#include <QPainter>

namespace carom {
namespace {

constexpr int largestBackground = 1024;
constexpr int largestTexture = 512;
constexpr double smallestLinedCell = 6; ///< In the pixels of the ground.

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
    forEachTexture(pack, [&](const std::string& name, const std::string& key) {
        need(name, key, largestTexture);
    });
    return warnings;
}

QImage Textures::ground(const Ground& wanted) const
{
    const QImage own = m_background.empty() ? QImage() : m_pictures.at(m_background);
    if (const std::pair key(wanted, own.cacheKey()); std::exchange(m_groundOf, key) != key)
        m_ground = groundPicture(wanted, own);
    return m_ground;
}

QImage Textures::linedGround(const Ground& wanted, const Box& board, const Lattice& lattice) const
{
    const QImage plain = ground(wanted);
    const QRectF grid = FlatProjection::fitting(board, plain.size(), 0).toView(lattice.bounds());
    const std::tuple key(plain.cacheKey(), grid, lattice.columns(), lattice.rows());
    if (std::exchange(m_linedOf, key) == key)
        return m_lined;
    m_lined = plain;
    if (grid.isEmpty())
        return m_lined;
    QPainter painter(&m_lined);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(grid & QRectF(plain.rect()), QColor(170, 195, 255, 14));
    painter.setPen(QPen(QColor(190, 210, 255, 64), 2));
    const QSizeF step(grid.width() / lattice.columns(), grid.height() / lattice.rows());
    if (std::min(step.width(), step.height()) < smallestLinedCell)
        return m_lined;
    for (int column = 0; column <= lattice.columns(); ++column)
        painter.drawLine(
            QLineF(grid.topLeft(), grid.bottomLeft()).translated(column * step.width(), 0));
    for (int row = 0; row <= lattice.rows(); ++row)
        painter.drawLine(
            QLineF(grid.topLeft(), grid.topRight()).translated(0, row * step.height()));
    return m_lined;
}

} // namespace carom
