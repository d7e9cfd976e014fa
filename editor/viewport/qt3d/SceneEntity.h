#pragma once

#include "editor/art/ViewScene.h"
#include "editor/viewport/DecalAtlas.h"
#include "editor/viewport/OrbitCamera.h"

#include <QEntity>
#include <QMap>

#include <span>

class QWindow;

namespace Qt3DRender {
class QEffect;
class QParameter;
class QRenderSettings;
} // namespace Qt3DRender

namespace carom {

class InstanceBatch;
class OverlayEntity;
class FrameGraph;
class PictureTexture;

/// The root of the Qt3D tree, kept in step with a `Scene`.
class SceneEntity : public Qt3DCore::QEntity {
public:
    explicit SceneEntity(QWindow& window);

    /// Says whether new textures or shaders are on their way, which takes a few frames.
    bool show(const ViewScene& scene, const OrbitCamera& camera, Quality quality);

private:
    /// One for each mesh.
    using PieceBatches = std::array<InstanceBatch*, 9>;

    PieceBatches makePieceBatches(Qt3DRender::QEffect* effect);
    /// From `far` off, bricks have no bevel, and enclosed ones are left to the sheet.
    static void showPieces(const PieceBatches& batches, std::span<const Piece> pieces,
                           const Scene& scene, bool far);
    bool showGround(const QImage& ground, const Finish& finish);
    void showSheet(const Scene& scene);
    void showStrokes(std::span<const Stroke> strokes);
    bool chooseFrameGraph(Quality quality, bool rolled);
    void showScenery(const Scenery& scenery);
    void showPanels();
    void setUniform(const char* name, const QVariant& value);

    QWindow& m_window;
    QMap<QString, Qt3DRender::QParameter*> m_uniforms;
    Qt3DRender::QRenderSettings* m_settings;
    FrameGraph* m_frameGraph = nullptr;
    PictureTexture* m_atlas;
    PictureTexture* m_ground;
    PictureTexture* m_cells;
    InstanceBatch* m_sheet;
    PieceBatches m_fixtures{};
    PieceBatches m_actors{};
    InstanceBatch* m_strokes;
    Qt3DRender::QEffect* m_cardEffect;
    std::vector<OverlayEntity*> m_overlayEntities;

    std::optional<std::pair<Quality, bool>> m_frameGraphFor;
    std::pair<int, bool> m_fixturesShown{-1, false};
    std::pair<qint64, int> m_groundShown;
    DecalAtlas m_decals;
    std::vector<OverlayPanel> m_panels;
};

} // namespace carom
