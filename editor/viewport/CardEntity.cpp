#include "editor/viewport/CardEntity.h"

#include "editor/viewport/PictureTexture.h"

#include <QMaterial>
#include <QParameter>
#include <QVector4D>

namespace carom {

CardEntity::CardEntity(Qt3DRender::QMaterial* material)
    : Batch(squareMesh(), material, nullptr),
      m_texture(new PictureTexture(PictureTexture::Use::PixelForPixel, this)),
      m_area(new Qt3DRender::QParameter("cardArea", QVector4D()))
{
    material->addParameter(m_area);
    material->addParameter(new Qt3DRender::QParameter("picture", m_texture));
}

void CardEntity::show(const Card& card, QSize view, double pixelRatio)
{
    const std::tuple wanted{card, view, pixelRatio};
    if (std::exchange(m_shown, wanted) == wanted)
        return;
    const QImage picture = cardPicture(card, view, pixelRatio);
    m_texture->setPicture(picture);

    // On whole device pixels, so that the text stays sharp.
    const QRectF area(cardRect(card, picture, view).topLeft() * pixelRatio, picture.size());
    const QSizeF half = QSizeF(view * pixelRatio) / 2;
    m_area->setValue(QVector4D(area.left() / half.width() - 1, 1 - area.bottom() / half.height(),
                               area.right() / half.width() - 1, 1 - area.top() / half.height()));
}

} // namespace carom
