#include "editor/viewport/qt3d/PictureTexture.h"

#include <QPaintedTextureImage>
#include <QPainter>

namespace carom {

class PictureTexture::Image : public Qt3DRender::QPaintedTextureImage {
public:
    void show(const QImage& picture)
    {
        m_picture = picture;
        if (size() == picture.size())
            update();
        else
            setSize(picture.size());
    }

protected:
    void paint(QPainter* painter) override
    {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(QRect({}, size()), m_picture);
    }

private:
    QImage m_picture;
};

PictureTexture::PictureTexture(Use use, Qt3DCore::QNode* parent)
    : QTexture2D(parent), m_image(new Image)
{
    if (use == Use::AtAnySize) {
        setGenerateMipMaps(true);
        setSmooth(true);
    }
    // Qt3D crashes on an image that has never been painted.
    QImage clear(1, 1, QImage::Format_ARGB32);
    clear.fill(Qt::transparent);
    m_image->show(clear);
    addTextureImage(m_image);
}

void PictureTexture::setSmooth(bool smooth)
{
    setMinificationFilter(smooth ? LinearMipMapNearest : Nearest);
    setMagnificationFilter(smooth ? Linear : Nearest);
}

void PictureTexture::setPicture(const QImage& picture)
{
    m_image->show(picture);
}

} // namespace carom
