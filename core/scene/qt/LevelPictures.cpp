#include "core/scene/qt/LevelPictures.h"

#include "core/game/GameList.h"
#include "core/level/GameProfile.h"
#include "core/scene/BrickPieces.h"
#include "core/scene/GroupPieces.h"
#include "core/scene/Looks.h"
#include "core/scene/Presenter.h"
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

template <typename PaletteEntry>
QImage blockPicture(const PaletteEntry& entry, const Decal& decal, QSize size)
{
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    QRectF rect = picture.rect();
    if (decal.shape == BrickShape::Round) {
        rect.setSize(QSizeF(1, 1).scaled(size, Qt::KeepAspectRatio));
        rect.moveCenter(QRectF(picture.rect()).center());
    }
    paintPiece(painter, rect, {.color = colorOf(entry), .decal = 0, .outline = decal.shape},
               {&decal, 1});
    return picture;
}

double aspectOf(QSize size)
{
    return double(size.width()) / size.height();
}

Scene sceneOf(const Pack& pack, const Level& level, bool withDrops)
{
    Scene scene;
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

void paintFixtures(QPainter& painter, const FlatProjection& map, const Scene& scene)
{
    painter.fillRect(map.toView(scene.board), QColor(boardColor));
    paintPieces(painter, map, scene.fixtures, scene.decals, {}, scene.leastFlatHeight);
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
    paintPieces(painter, map, scene.actors, scene.decals, {});
    for (const Tint& tint : tints) {
        if (tint.angle)
            paintPieces(
                painter, map,
                std::array{Piece{.box = tint.box, .color = tint.color, .angle = *tint.angle}}, {},
                {});
    }
    paintStrokes(painter, map, scene.strokes);
    return image;
}

QImage levelThumbnail(const Pack& pack, const Level& level, QSize size)
{
    const Scene scene = sceneOf(pack, level, false);
    const FlatProjection map = FlatProjection::fitting(scene.bounds, size, 0);
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    paintFixtures(painter, map, scene);
    paintPieces(painter, map, scene.actors, scene.decals, {});
    return picture;
}

QImage brickPicture(const Pack& pack, Tile tile, QSize size)
{
    return blockPicture(pack.kind(tile), decalOf(pack.kind(tile), tile, aspectOf(size)), size);
}

QImage powerUpPicture(const Pack& pack, Tile tile, QSize size)
{
    return blockPicture(pack.powerUp(tile), decalOf(pack.powerUp(tile), aspectOf(size)), size);
}

std::string pngBytes(const QImage& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace carom
