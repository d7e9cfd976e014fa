#include "editor/scene/Pictures.h"

#include "core/game/GameList.h"
#include "editor/scene/Looks.h"
#include "editor/scene/Presenter.h"
#include "editor/scene/ScenePainter.h"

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
QImage blockPicture(const PaletteEntry& entry, const Face& face, QSize size)
{
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    paintPiece(painter, picture.rect(), {.color = colorOf(entry), .face = 0}, {&face, 1});
    return picture;
}

double aspectOf(QSize size)
{
    return double(size.width()) / size.height();
}

} // namespace

QImage levelPicture(const Pack& pack, const Level& level, QSize size)
{
    Scene scene;
    const auto game = makeGame(pack, level, 0);
    const auto presenter = makePresenter(game->settings().mode);
    presenter->setFixtures(scene, *game);
    presenter->addActors(scene, *game, 1);
    const FlatMap map = FlatMap::fitting(scene.bounds, size, 0);
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    painter.fillRect(map.toView(scene.board), QColor(boardColor));
    paintPieces(painter, map, scene.fixtures, scene.faces, scene.leastFlatHeight);
    paintPieces(painter, map, scene.actors, scene.faces);
    return picture;
}

QImage brickPicture(const Pack& pack, Tile tile, QSize size)
{
    return blockPicture(pack.kind(tile), faceOf(pack.kind(tile), tile, aspectOf(size)), size);
}

QImage powerUpPicture(const Pack& pack, Tile tile, QSize size)
{
    return blockPicture(pack.powerUp(tile), faceOf(pack.powerUp(tile), aspectOf(size)), size);
}

} // namespace carom
