#include "editor/art/Textures.h"

#include "core/scene/qt/FlatProjection.h"

#include <QPainter>

namespace carom {
namespace {

constexpr double smallestLinedCell = 6; ///< In the pixels of the ground.

} // namespace

void Textures::use(const PackPictures& pictures, const std::string& background)
{
    m_pictures = pictures;
    m_background = background;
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
