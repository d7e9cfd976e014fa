#include "editor/viewport/qt3d/SceneEntity.h"

#include "editor/viewport/BrickSheet.h"
#include "editor/viewport/qt3d/FrameGraph.h"
#include "editor/viewport/qt3d/OverlayEntity.h"
#include "editor/viewport/qt3d/Passes.h"
#include "editor/viewport/qt3d/PictureTexture.h"

#include <QMatrix4x4>
#include <QParameter>
#include <QRenderSettings>
#include <QWindow>

#include <glm/gtc/type_ptr.hpp>

namespace carom {
namespace {

/// The shapes other than a box follow these.
enum PieceBatch : size_t { Blocks, Balls, BentBlocks, PlainBlocks };

glm::vec4 vectorOf(QRgb color)
{
    return glm::vec4(qRed(color), qGreen(color), qBlue(color), qAlpha(color)) / 255.0F;
}

QVector3D vectorOf(Vec3 point)
{
    return {float(point.x), float(point.y), float(point.z)};
}

InstanceBatch::Instance instanceOf(const Piece& piece, double depth)
{
    const Vec2 half = piece.box.size() / 2.0;
    const auto [middle, halfDepth] = uprightOf(piece, depth);
    return {glm::vec4(piece.box.centre(), half),
            glm::vec4(middle, halfDepth, piece.decal, piece.glow),
            glm::vec4(glm::vec3(vectorOf(piece.color)), glm::radians(piece.angle))};
}

} // namespace

SceneEntity::SceneEntity(QWindow& window)
    : m_window(window), m_settings(new Qt3DRender::QRenderSettings(this)),
      m_atlas(new PictureTexture(PictureTexture::Use::AtAnySize, this)),
      m_ground(new PictureTexture(PictureTexture::Use::AtAnySize, this)),
      m_cells(new PictureTexture(PictureTexture::Use::PixelForPixel, this)),
      m_sheet(new InstanceBatch(sheetMesh(), makeMaterial(makeEffect({Pass::Sheet}, this)), this)),
      m_strokes(
          new InstanceBatch(squareMesh(), makeMaterial(makeEffect({Pass::Stroke}, this)), this)),
      m_cardEffect(makeEffect({Pass::OverlayPanel}, this))
{
    for (const char* name :
         {"viewProjection", "eye", "lamp", "board", "depth", "pixelSize", "atlasCells", "roll",
          "seam", "ambient", "lampLight", "sheen", "skyTop", "skyBottom", "sunLight", "sun"})
        m_uniforms[name] = new Qt3DRender::QParameter(name, QVariant(), this);
    m_uniforms["atlas"] = new Qt3DRender::QParameter("atlas", m_atlas, this);
    m_uniforms["ground"] = new Qt3DRender::QParameter("ground", m_ground, this);
    m_uniforms["cells"] = new Qt3DRender::QParameter("cells", m_cells, this);
    addComponent(m_settings);

    new InstanceBatch(sheetMesh(stripsOfTheSky), makeMaterial(makeEffect({Pass::Sky}, this)), this);
    new InstanceBatch(squareMesh(), makeMaterial(makeEffect({Pass::Board}, this)), this);
    new InstanceBatch(poleMesh(), makeMaterial(makeEffect({Pass::Pole}, this)), this);
    new InstanceBatch(squareMesh(), makeMaterial(makeEffect({Pass::Resolve, Pass::Enlarge}, this)),
                      this);
    Qt3DRender::QEffect* piece = makeEffect({Pass::Piece, Pass::RolledPiece, Pass::Shadow}, this);
    m_fixtures = makePieceBatches(piece);
    m_actors = makePieceBatches(piece);
}

bool SceneEntity::show(const ViewScene& scene, const OrbitCamera& camera, Quality quality)
{
    const glm::mat4 rows = transpose(camera.viewProjection());
    setUniform("viewProjection", QMatrix4x4(glm::value_ptr(rows)));
    setUniform("eye", vectorOf(camera.eye()));
    setUniform("pixelSize", float(camera.pixelSize()));
    setUniform("lamp", vectorOf(lampOver(scene)));
    setUniform("board", QVector4D(scene.board.low.x, scene.board.low.y, scene.board.high.x,
                                  scene.board.high.y));
    setUniform("depth", float(scene.depth));
    const TowerProjection projection = scene.projection.value_or(TowerProjection{});
    setUniform("roll",
               QVector4D(projection.radius, projection.turn, projection.focus, projection.reach));

    bool loading = chooseFrameGraph(quality, scene.projection.has_value());
    loading |= std::exchange(m_panels, scene.panels) != scene.panels;
    showScenery(scene.scenery);
    if (m_decals.follow(scene, camera,
                        m_window.devicePixelRatio() * finishOf(quality).renderScale)) {
        m_atlas->setPicture(m_decals.picture());
        setUniform("atlasCells", QVector2D(m_decals.size().width(), m_decals.size().height()));
        loading = true;
    }
    const bool far = isFarEnoughForSheet(scene, camera);
    if (const std::pair wanted(scene.fixturesVersion, far);
        std::exchange(m_fixturesShown, wanted) != wanted || scene.projection) {
        showPieces(m_fixtures, scene.fixtures, scene, far);
        m_sheet->setEnabled(far);
        if (far)
            showSheet(scene);
        loading |= far;
    }
    loading |= showGround(scene.linedGround, finishOf(quality));
    showPieces(m_actors, scene.actors, scene, false);
    showStrokes(scene.strokes);
    showPanels();
    return loading;
}

bool SceneEntity::chooseFrameGraph(Quality quality, bool rolled)
{
    if (const std::pair wanted(quality, rolled); std::exchange(m_frameGraphFor, wanted) == wanted)
        return m_frameGraph->follow(m_window);
    const FrameGraph* old = std::exchange(
        m_frameGraph, new FrameGraph(m_window, finishOf(quality), rolled, m_uniforms.values()));
    m_settings->setActiveFrameGraph(m_frameGraph);
    delete old;
    return true;
}

SceneEntity::PieceBatches SceneEntity::makePieceBatches(Qt3DRender::QEffect* effect)
{
    PieceBatches batches{
        new InstanceBatch(bevelledBlockMesh(), makeMaterial(effect), this),
        new InstanceBatch(sphereMesh(), makeMaterial(effect), this),
        new InstanceBatch(bevelledBlockMesh(stripsOfABentBlock), makeMaterial(effect), this),
        new InstanceBatch(plainBlockMesh(), makeMaterial(effect), this)};
    for (size_t batch = PlainBlocks + 1; batch < batches.size(); ++batch)
        batches[batch] = new InstanceBatch(shapedBlockMesh(BrickShape(batch - PlainBlocks)),
                                           makeMaterial(effect), this);
    return batches;
}

void SceneEntity::showPieces(const PieceBatches& batches, std::span<const Piece> pieces,
                             const Scene& scene, bool far)
{
    std::array<std::vector<InstanceBatch::Instance>, std::tuple_size_v<PieceBatches>> instances;
    for (const Piece& piece : pieces) {
        if ((scene.projection && !scene.projection->shows(piece.box.centre().y)) ||
            (far && piece.enclosed))
            continue;
        const size_t batch = piece.shape == Shape::Ball ? Balls
                             : scene.projection         ? BentBlocks
                             : piece.outline != BrickShape::Box
                                 ? PlainBlocks + size_t(piece.outline)
                             : far && piece.decal >= 0 ? PlainBlocks
                                                       : Blocks;
        instances[batch].push_back(instanceOf(piece, scene.depth));
    }
    for (size_t shape = 0; shape < batches.size(); ++shape)
        batches[shape]->setInstances(instances[shape]);
}

bool SceneEntity::showGround(const QImage& ground, const Finish& finish)
{
    // Without smoothing, a picture finer than the screen would lose its thin lines.
    const double pixels = m_window.height() * m_window.devicePixelRatio() * finish.renderScale;
    int shrink = 1;
    while (!finish.smoothGround && ground.height() > shrink * std::max(pixels, 16.0))
        shrink *= 2;
    m_ground->setSmooth(finish.smoothGround);
    const std::pair wanted(ground.cacheKey(), shrink);
    if (std::exchange(m_groundShown, wanted) == wanted)
        return false;
    m_ground->setPicture(ground.scaled((ground.size() / shrink).expandedTo({1, 1}),
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return true;
}

void SceneEntity::showSheet(const Scene& scene)
{
    m_cells->setPicture(sheetPicture(scene, m_decals.inks()));
    const Vec2 seam = seamOf(*scene.lattice);
    setUniform("seam", QVector2D(float(seam.x), float(seam.y)));
    const InstanceBatch::Instance whole = instanceOf({.box = scene.lattice->bounds()}, scene.depth);
    m_sheet->setInstances({&whole, 1});
}

void SceneEntity::showStrokes(std::span<const Stroke> strokes)
{
    std::vector<InstanceBatch::Instance> instances;
    instances.reserve(strokes.size());
    for (const Stroke& stroke : strokes) {
        instances.push_back(
            {glm::vec4(stroke.from, stroke.to),
             glm::vec4(stroke.radius, stroke.pixels, int(stroke.style), stroke.lift),
             vectorOf(stroke.color)});
    }
    m_strokes->setInstances(instances);
}

void SceneEntity::showScenery(const Scenery& scenery)
{
    const auto& [top, bottom, sun, sunPlace] = scenery.sky;
    for (const auto& [name, color] : {std::pair{"ambient", scenery.ambient},
                                      {"lampLight", scenery.lamp},
                                      {"skyTop", top},
                                      {"skyBottom", bottom}})
        setUniform(name, vectorOf(Vec3(vectorOf(color))));
    setUniform("sunLight", QVector4D(vectorOf(Vec3(vectorOf(sun))), float(alphaOf(sun))));
    setUniform("sun", vectorOf(Vec3(sunPlace, Sky::sunReach)));
    setUniform("sheen",
               vectorOf(Vec3(scenery.sheen.bevel, scenery.sheen.gloss, scenery.sheen.glow)));
}

void SceneEntity::showPanels()
{
    while (m_overlayEntities.size() < m_panels.size())
        m_overlayEntities.emplace_back(new OverlayEntity(makeMaterial(m_cardEffect)))
            ->setParent(this);
    for (size_t index = 0; index < m_overlayEntities.size(); ++index) {
        m_overlayEntities[index]->setEnabled(index < m_panels.size());
        if (index < m_panels.size())
            m_overlayEntities[index]->show(m_panels[index], m_window.size(),
                                           m_window.devicePixelRatio());
    }
}

void SceneEntity::setUniform(const char* name, const QVariant& value)
{
    m_uniforms[name]->setValue(value);
}

} // namespace carom
