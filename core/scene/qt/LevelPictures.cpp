#include "core/scene/qt/LevelPictures.h"

#include "core/game/GameList.h"
#include "core/level/GameProfile.h"
#include "core/scene/BrickPieces.h"
#include "core/scene/GroupPieces.h"
#include "core/scene/Looks.h"
#include "core/scene/Presenter.h"
#include "core/scene/qt/Patterns.h"
#include "core/scene/qt/ScenePainter.h"

#include <QBuffer>
#include <QPainter>

namespace carom {
namespace {

QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

Scene sceneOf(const Pack& pack, const Level& level, bool withDrops,
              const PackPictures& pictures = {})
{
    Scene scene;
    scene.partTextures = usableTextures(pack.textures, pictures);
    const auto game = makeGame(pack, level, 0);
    const auto presenter = makePresenter(game->settings().mode);
    presenter->setFixtures(scene, *game);
    if (withDrops && profileOf(game->settings().mode).hasDropsAndObjects)
        addPaintedDrops(scene, *game, level.drops, Layer::Bricks);
    presenter->addActors(scene, *game, 1);
    if (withDrops)
        addGroupsDrops(scene, *game, Layer::Bricks);
    return scene;
}

void paintFixtures(QPainter& painter, const FlatProjection& map, const Scene& scene,
                   const PackPictures& pictures = {})
{
    if (scene.projection)
        paintSky(painter, map.toView(scene.board) & QRectF({}, map.view), scene.scenery.sky);
    else
        painter.fillRect(map.toView(scene.board), QColor(flatGroundOf(scene.scenery)));
    paintPieces(painter, map, scene.fixtures, scene, pictures, scene.leastFlatHeight);
}

} // namespace

QImage levelImage(const Pack& pack, const Level& level, int longestSide,
                  std::span<const Tint> tints)
{
    const Scene scene = sceneOf(pack, level, true);
    const Box shown = scene.bounds.including(scene.board.low).including(scene.board.high);
    const Vec2 size = shown.size() * (longestSide / std::max(shown.size().x, shown.size().y));
    QImage image(std::max(qRound(size.x), 1), std::max(qRound(size.y), 1), QImage::Format_RGB32);
    image.fill(QColor(backdropColor));
    const FlatProjection map = FlatProjection::fitting(shown, {size.x, size.y}, 0);
    QPainter painter(&image);
    paintFixtures(painter, map, scene);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Tint& tint : tints) {
        if (!tint.angle)
            painter.fillRect(map.toView(tint.box), QColor::fromRgba(tint.color));
    }
    paintPieces(painter, map, scene.actors, scene, {});
    for (const Tint& tint : tints) {
        if (tint.angle)
            paintPieces(
                painter, map,
                std::array{Piece{.box = tint.box, .color = tint.color, .angle = *tint.angle}},
                scene, {});
    }
    paintStrokes(painter, map, scene.strokes);
    return image;
}

QImage levelThumbnail(const Pack& pack, const Level& level, QSize size,
                      const PackPictures& pictures, Behind behind)
{
    const Scene scene = sceneOf(pack, level, false, pictures);
    const FlatProjection map = FlatProjection::fitting(
        scene.bounds, size, behind == Behind::Sky ? size.height() * 0.05 : 0);
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    if (behind == Behind::Sky)
        paintSky(painter, picture.rect(), scene.scenery.sky);
    if (behind == Behind::Sky && scene.projection)
        paintPieces(painter, map, scene.fixtures, scene, pictures, scene.leastFlatHeight);
    else
        paintFixtures(painter, map, scene, pictures);
    paintPieces(painter, map, scene.actors, scene, pictures);
    return picture;
}

QImage brickPicture(const Pack& pack, Tile tile, QSize size, const PackPictures& pictures)
{
    const BrickKind& kind = pack.kind(tile);
    QImage picture = clearImage(size);
    QRectF rect = picture.rect();
    if (kind.shape == BrickShape::Round) {
        rect.setSize(QSizeF(1, 1).scaled(size, Qt::KeepAspectRatio));
        rect.moveCenter(QRectF(picture.rect()).center());
    }
    Scene scene;
    const int decal = scene.indexOf(decalOf(kind, tile, rect.width() / rect.height()));
    QPainter painter(&picture);
    paintPiece(painter, rect, {.color = colorOf(kind), .decal = decal, .outline = kind.shape},
               scene, pictures);
    return picture;
}

QImage powerUpPicture(const Pack& pack, Tile tile, QSize size, const PackPictures& pictures)
{
    const Box place{Vec2(-1), Vec2(1)};
    Scene scene;
    addDrop(scene.actors, scene, pack.powerUp(tile), {.box = place});
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    paintPieces(painter, FlatProjection::fitting(place.grown(0.05), size, 0), scene.actors, scene,
                pictures);
    return picture;
}

std::string pngBytes(const QImage& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace carom
