#include "core/formats/qt/png/LevelImage.h"

#include "core/game/GameList.h"
#include "core/game/breakout/Breakout.h"

#include <QBuffer>
#include <QPainter>

#include <glm/common.hpp>

namespace carom {
namespace {

constexpr QRgb wallColor = 0x46557f;
constexpr QRgb groundColor = 0x161c2e;
constexpr QRgb objectColor = 0x6fd6e8;

QPointF pointOf(Vec2 point)
{
    return {point.x, point.y};
}

QRectF rectOf(const Box& box)
{
    return {pointOf(box.low), pointOf(box.high)};
}

void paintObject(QPainter& painter, const FieldObject& object, Vec2 centre, double pixel)
{
    painter.setPen(QPen(QColor(objectColor), 2 * pixel,
                        object.type == ObjectType::Zone ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(object.type == ObjectType::Floater ? QBrush(QColor(objectColor).darker(140))
                                                        : QBrush());
    if (object.type == ObjectType::Barrier)
        painter.drawLine(pointOf(centre - object.halfSpan()), pointOf(centre + object.halfSpan()));
    else
        painter.drawEllipse(pointOf(centre), object.radius, object.radius);
}

void paintField(QPainter& painter, const Breakout& game, double pixel)
{
    for (int index = 0; index < std::ssize(game.objects()); ++index)
        paintObject(painter, game.objectInfo(index), game.objects()[index].position, pixel);
    if (const Paddle& paddle = game.paddle(); game.settings().paddle.enabled) {
        const Vec2 across = rightOf(paddle.normal) * paddle.size.x / 2.0;
        painter.setPen(QPen(QColor(0x8fd8ff), paddle.size.y, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(pointOf(paddle.centre - across), pointOf(paddle.centre + across));
    }
}

} // namespace

void paintBrick(QPainter& painter, const QRectF& rect, const BrickKind& kind, double pixel)
{
    const QColor color(kind.color.rgb);
    const double side = std::min(rect.width(), rect.height());
    painter.setOpacity(kind.invisible ? 0.35 : 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (side < 6 * pixel) {
        painter.drawRect(rect);
        return;
    }
    painter.setPen(QPen(color.darker(150), pixel));
    painter.drawRoundedRect(rect.adjusted(pixel / 2, pixel / 2, -pixel / 2, -pixel / 2), side / 8,
                            side / 8);
    // What matters most to play shows by a mark too.
    painter.setPen(
        QPen(qGray(kind.color.rgb) < 80 ? color.lighter(300) : color.darker(220), side / 12));
    painter.setBrush(Qt::NoBrush);
    const QRectF mark(rect.center() - QPointF(side, side) / 5, QSizeF(side, side) * 0.4);
    if (kind.deadly)
        painter.drawLines(QList<QLineF>{{mark.topLeft(), mark.bottomRight()},
                                        {mark.topRight(), mark.bottomLeft()}});
    else if (kind.explodes || kind.goal)
        painter.drawEllipse(mark);
    else if (kind.indestructible)
        painter.drawLine(mark.topLeft(), mark.bottomRight());
    else if (kind.hits > 1)
        painter.drawRect(rect.adjusted(side / 5, side / 5, -side / 5, -side / 5));
}

QImage levelImage(const Pack& pack, const Level& level, int longestSide,
                  std::span<const Tint> tints)
{
    const auto game = makeGame(pack, level, 0);
    const auto* field = dynamic_cast<const Breakout*>(game.get());
    const Lattice& lattice = game->bricks().lattice();
    const double radius = game->settings().ball.radius;
    const Vec2 ball = game->balls().front().position;
    Box shown = field ? game->bounds() : Box{ball - radius, ball + 2 * radius};
    if (!level.layout.tiles().empty())
        shown = {glm::min(shown.low, lattice.bounds().low),
                 glm::max(shown.high, lattice.bounds().high)};
    const double margin = std::max(shown.size().x, shown.size().y) * 0.02;
    const Vec2 size = shown.size() + 2 * margin;
    const double pixel = std::max(size.x, size.y) / longestSide;

    QImage image(std::max(qRound(size.x / pixel), 1), std::max(qRound(size.y / pixel), 1),
                 QImage::Format_RGB32);
    image.fill(QColor(wallColor));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / pixel, -1 / pixel);
    painter.translate(margin - shown.low.x, -margin - shown.high.y);
    const bool closed = field && game->settings().field.floor == Floor::Wall;
    painter.fillRect(field ? rectOf(game->bounds()).adjusted(0, closed ? 0 : -2 * margin, 0, 0)
                           : rectOf({shown.low - size, shown.high + size}),
                     QColor(groundColor));

    for (int index = 0; index < std::ssize(level.layout.tiles()); ++index) {
        const Cell cell = level.layout.cellAt(index);
        QRectF rect = rectOf(lattice.brickBox(cell));
        // A platform is too thin to tell by.
        if (!field)
            rect.setTop(std::min(rect.top(), rect.bottom() - lattice.pitch().y * 0.4));
        if (const Tile tile = level.layout.at(cell); tile != noTile)
            paintBrick(painter, rect, pack.kind(tile), pixel);
        painter.setOpacity(1);
        if (const Tile drop = level.drops.at(cell); drop != noTile) {
            const double dot = std::min(rect.width(), rect.height()) * 0.25;
            painter.setPen(QPen(QColor(groundColor), dot / 2.5));
            painter.setBrush(QColor(pack.powerUp(drop).color.rgb));
            painter.drawEllipse(rect.center(), dot, dot);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Tint& tint : tints)
        painter.fillRect(rectOf(tint.box), QColor::fromRgba(tint.color));
    painter.setRenderHint(QPainter::Antialiasing);
    if (field)
        paintField(painter, *field, pixel);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(pointOf(ball), radius, radius);
    return image;
}

std::string pngBytes(const QImage& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace carom
