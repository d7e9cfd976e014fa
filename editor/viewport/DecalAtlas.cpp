#include "editor/viewport/DecalAtlas.h"

#include "editor/viewport/OrbitCamera.h"

namespace carom {
namespace {

// In pixels.
constexpr int narrowestCell = 128;
constexpr int widestCell = 1024;
constexpr int widestAtlas = 4096;
constexpr int64_t mostPixels = int64_t{widestAtlas} * widestAtlas / 2;

/// About how wide the nearest brick is seen.
double pixelsOfABrick(const Scene& scene, const OrbitCamera& camera)
{
    const Vec3 eye = camera.eye();
    const double away =
        scene.projection
            ? length(Vec2(std::max(length(Vec2(eye)) - scene.projection->radius, 0.0),
                          eye.z - scene.projection->focus))
            : distance(eye, Vec3(clamp(Vec2(eye), scene.board.low, scene.board.high), 0));
    return scene.depth * (scene.projection ? 1 : 2) / (camera.pixelSize() * std::max(away, 1e-9));
}

} // namespace

bool DecalAtlas::follow(const ViewScene& scene, const OrbitCamera& camera, double pixelRatio)
{
    const double seen = pixelsOfABrick(scene, camera) * pixelRatio;
    QSize cell(narrowestCell, scene.projection ? narrowestCell : narrowestCell / 2);
    while (cell.width() < std::min<double>(seen, widestCell) &&
           std::ssize(scene.decals) * 4 * cell.width() * cell.height() <= mostPixels)
        cell *= 2;
    if (m_cell == cell && m_decals == scene.decals && m_pictures == scene.textures.pictures())
        return false;
    m_cell = cell;
    m_decals = scene.decals;
    m_pictures = scene.textures.pictures();
    paint();
    return true;
}

void DecalAtlas::paint()
{
    const int count = std::max(int(m_decals.size()), 1);
    const int columns = std::min(count, widestAtlas / m_cell.width());
    m_size = {columns, (count + columns - 1) / columns};
    m_picture = decalSheet(m_decals, m_cell, columns, m_pictures);
    const QImage means = m_picture.scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    m_inks.resize(m_decals.size());
    for (int decal = 0; decal < std::ssize(m_decals); ++decal)
        m_inks[decal] = means.pixelColor(decal % columns, decal / columns).rgba();
}

} // namespace carom
