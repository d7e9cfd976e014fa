#pragma once

#include "core/scene/qt/DecalPainter.h"
#include "editor/art/ViewScene.h"

namespace carom {

class OrbitCamera;

/// A scene's decals in one picture, painted as large as they are seen, so that marks stay sharp.
class DecalAtlas {
public:
    /// Says whether it had to be painted anew.
    bool follow(const ViewScene& scene, const OrbitCamera& camera, double pixelRatio);

    const QImage& picture() const { return m_picture; }
    /// In cells.
    QSize size() const { return m_size; }
    /// The mean of each decal.
    std::span<const QRgb> inks() const { return m_inks; }

private:
    void paint();

    std::vector<Decal> m_decals;
    PackPictures m_pictures;
    QSize m_cell;
    QSize m_size;
    QImage m_picture;
    std::vector<QRgb> m_inks;
};

} // namespace carom
