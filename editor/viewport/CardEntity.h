#pragma once

#include "editor/scene/Card.h"
#include "editor/viewport/Batch.h"

namespace Qt3DRender {
class QParameter;
}

namespace carom {

class PictureTexture;

/// Shows one card in front of everything else.
class CardEntity : public Batch {
public:
    /// Give it a parent afterwards: Qt3D overlooks the children that an entity in a running scene
    /// gets while it is being constructed.
    explicit CardEntity(Qt3DRender::QMaterial* material);

    /// Paints the card only if it, or the view, is different from last time.
    void show(const Card& card, QSize view, double pixelRatio);

private:
    PictureTexture* m_texture;
    Qt3DRender::QParameter* m_area;
    std::tuple<Card, QSize, double> m_shown;
};

} // namespace carom
