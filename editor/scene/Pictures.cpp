#include "editor/scene/Pictures.h"

#include "editor/scene/BreakoutScene.h"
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

} // namespace

QImage levelPicture(const Pack& pack, const Level& level, QSize size)
{
    Scene scene;
    setFixtures(scene, Breakout(pack, level, 0));
    const FlatMap map = FlatMap::fitting(scene.bounds, size, 0);
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    painter.fillRect(map.toView(scene.board), QColor(boardColor));
    paintSolids(painter, map, scene.fixtures, scene.faces);
    return picture;
}

QImage brickPicture(const Pack& pack, Tile tile, QSize size)
{
    const BrickKind& kind = pack.kind(tile);
    const Face face = brickFace(kind, tile, double(size.width()) / size.height());
    QImage picture = clearImage(size);
    QPainter painter(&picture);
    paintSolid(painter, picture.rect(), {.color = brickColor(kind), .face = 0}, {&face, 1});
    return picture;
}

} // namespace carom
