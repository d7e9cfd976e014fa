#pragma once

#include <QTexture>

namespace carom {

/// A texture that shows a `QImage`, top row first.
class PictureTexture : public Qt3DRender::QTexture2D {
public:
    enum class Use { PixelForPixel, AtAnySize };

    PictureTexture(Use use, Qt3DCore::QNode* parent);

    /// Only for one that is used at any size.
    void setSmooth(bool smooth);
    void setPicture(const QImage& picture);

private:
    class Image;
    Image* m_image;
};

} // namespace carom
