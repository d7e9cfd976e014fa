#include "editor/viewport/qt3d/OverlayEntity.h"

#include "editor/viewport/qt3d/PictureTexture.h"

#include <QMaterial>
#include <QParameter>
#include <QVector4D>

namespace carom {

OverlayEntity::OverlayEntity(Qt3DRender::QMaterial* material)
    : InstanceBatch(squareMesh(), material, nullptr),
      m_texture(new PictureTexture(PictureTexture::Use::PixelForPixel, this)),
      m_area(new Qt3DRender::QParameter("cardArea", QVector4D()))
{
    material->addParameter(m_area);
    material->addParameter(new Qt3DRender::QParameter("picture", m_texture));
}

void OverlayEntity::show(const OverlayPanel& panel, QSize view, double pixelRatio)
{
    const std::tuple wanted{panel, view, pixelRatio};
    if (std::exchange(m_shown, wanted) == wanted)
        return;
    const QImage picture = panelPicture(panel, view, pixelRatio);
    m_texture->setPicture(picture);

    // On whole device pixels, so that the text stays sharp.
    const QRectF area(panelRect(panel, picture, view).topLeft() * pixelRatio, picture.size());
    const QSizeF half = QSizeF(view * pixelRatio) / 2;
    m_area->setValue(QVector4D(area.left() / half.width() - 1, 1 - area.bottom() / half.height(),
                               area.right() / half.width() - 1, 1 - area.top() / half.height()));
}

} // namespace carom
