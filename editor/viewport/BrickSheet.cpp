#include "editor/viewport/BrickSheet.h"

namespace carom {
namespace {

// In pixels.
constexpr double widestSeam = 3;
constexpr double leastForAMark = 7;

QRgb inked(QRgb paint, QRgb ink)
{
    const auto mix = [ink](int under, int over) {
        return under + (over - under) * qAlpha(ink) / 255;
    };
    return qRgb(mix(qRed(paint), qRed(ink)), mix(qGreen(paint), qGreen(ink)),
                mix(qBlue(paint), qBlue(ink)));
}

} // namespace

bool isFarEnoughForSheet(const Scene& scene, const OrbitCamera& camera)
{
    if (!scene.lattice || scene.projection)
        return false;
    const Box wall = scene.lattice->bounds();
    const Vec3 nearest(clamp(Vec2(camera.eye()), wall.low, wall.high), 0);
    const double pixel = camera.pixelSize() * distance(camera.eye(), nearest);
    const Vec2 pitch = scene.lattice->pitch();
    return std::min(pitch.x, pitch.y) < leastForAMark * pixel &&
           seamOf(*scene.lattice).x * pitch.x < widestSeam * pixel;
}

Vec2 seamOf(const Lattice& lattice)
{
    // Two bevels take about a quarter of the shorter side.
    const Vec2 brick = lattice.brickBox({}).size();
    return (lattice.pitch() - brick + std::min(brick.x, brick.y) / 4) / lattice.pitch();
}

QImage sheetPicture(const Scene& scene, std::span<const QRgb> inks)
{
    QImage picture(scene.lattice->columns(), scene.lattice->rows(), QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    for (const Piece& piece : scene.fixtures) {
        if (!piece.enclosed)
            continue;
        const auto [column, row] = scene.lattice->cellAt(piece.box.centre());
        picture.setPixel(column, row, inked(piece.color, inks[piece.decal]));
    }
    return picture;
}

} // namespace carom
