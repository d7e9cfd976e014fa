#pragma once

#include "editor/art/OverlayPanel.h"
#include "editor/viewport/qt3d/InstanceBatch.h"

namespace Qt3DRender {
class QParameter;
}

namespace carom {

class PictureTexture;

/// Shows one panel in front of everything else.
class OverlayEntity : public InstanceBatch {
public:
    /// Give it a parent afterwards: Qt3D overlooks the children that an entity in a running scene
    /// gets while it is being constructed.
    explicit OverlayEntity(Qt3DRender::QMaterial* material);

    /// Paints the panel only if it, or the view, is different from last time.
    void show(const OverlayPanel& panel, QSize view, double pixelRatio);

private:
    PictureTexture* m_texture;
    Qt3DRender::QParameter* m_area;
    std::tuple<OverlayPanel, QSize, double> m_shown;
};

} // namespace carom
