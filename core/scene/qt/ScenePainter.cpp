#include "core/scene/qt/ScenePainter.h"

#include <QPainter>

#include <cmath>
#include <map>

namespace carom {
namespace {

constexpr double smallestShaded = 5; ///< In pixels; a smaller piece is a plain patch.
constexpr double largestSprite = 160;
constexpr size_t mostSmoothPatches = 5000;
constexpr int subpixels = 4;

/// Pictures of pieces, painted once for each look and each fraction of a pixel that they lie at.
class Sprites {
public:
    Sprites(QPainter& painter, const Scene& scene, const PackPictures& pictures)
        : m_painter(painter), m_scene(scene), m_pictures(pictures)
    {
    }

    void draw(const QRectF& rect, const Piece& piece)
    {
        const double ratio = m_painter.device()->devicePixelRatioF();
        const QPointF corner = rect.topLeft() * ratio;
        const QPointF whole(std::floor(corner.x()), std::floor(corner.y()));
        const QPoint part = ((corner - whole) * subpixels).toPoint();
        const QSize size = (rect.size() * ratio * subpixels).toSize();
        QImage& sprite = m_sprites[{int(piece.shape), int(piece.color), piece.decal, part.x(),
                                    part.y(), size.width(), size.height()}];
        if (sprite.isNull()) {
            sprite = QImage(size / subpixels + QSize(2, 2), QImage::Format_ARGB32_Premultiplied);
            sprite.fill(Qt::transparent);
            sprite.setDevicePixelRatio(ratio);
            QPainter painter(&sprite);
            paintPiece(painter, {QPointF(part) / subpixels / ratio, rect.size()}, piece, m_scene,
                       m_pictures);
        }
        m_painter.drawImage(whole / ratio, sprite);
    }

private:
    QPainter& m_painter;
    const Scene& m_scene;
    const PackPictures& m_pictures;
    std::map<std::array<int, 7>, QImage> m_sprites;
};

void paintPatch(QPainter& painter, const QRectF& rect, QRgb color, bool rough)
{
    painter.setRenderHint(QPainter::Antialiasing, !rough);
    if (!rough) {
        painter.fillRect(rect, QColor(color));
        return;
    }
    // Most bricks of a huge level cover no pixel's centre, and need no drawing.
    const QPoint from = rect.topLeft().toPoint();
    if (const QRect pixels(from, rect.bottomRight().toPoint() - QPoint(1, 1)); pixels.isValid())
        painter.fillRect(pixels, QColor(color));
}

} // namespace

void paintPiece(QPainter& painter, const QRectF& rect, const Piece& piece, const Scene& scene,
                const PackPictures& pictures)
{
    const QColor color(piece.color);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (piece.shape == Shape::Ball) {
        QRadialGradient shade(rect.center() - QPointF(0.17, 0.2) * rect.width(),
                              rect.width() * 0.8);
        shade.setStops({{0, color.lighter(160)}, {0.45, color}, {1, color.darker(150)}});
        painter.setBrush(shade);
        painter.drawEllipse(rect);
    } else {
        QLinearGradient shade(rect.topLeft(), rect.bottomLeft());
        const Sheen& sheen = scene.scenery.sheen;
        const double rim = std::min(sheen.bevel * 0.8, 0.45);
        const int shine = piece.glow == 1 ? 0 : int(10 + 40 * sheen.gloss);
        shade.setStops({{0, color.lighter(100 + shine)},
                        {rim, color},
                        {1 - rim, color},
                        {1, color.darker(100 + shine)}});
        painter.setBrush(shade);
        const double corner = std::min(rect.width(), rect.height()) * 0.54 * sheen.bevel;
        if (piece.outline == BrickShape::Box)
            painter.drawRoundedRect(rect, corner, corner);
        else
            painter.drawPath(outlineOf(piece.outline, rect));
    }
    if (piece.decal < 0)
        return;
    // A platform has its decal on top in 3D, and on its side here.
    Decal decal = scene.decals[piece.decal];
    decal.aspect = rect.width() / rect.height();
    decal.wedgeMark.reset();
    paintDecal(painter, rect, decal, pictures);
}

void paintPieces(QPainter& painter, const FlatProjection& map, std::span<const Piece> pieces,
                 const Scene& scene, const PackPictures& pictures, double leastHeight)
{
    const QRectF visible({}, map.view);
    Sprites sprites(painter, scene, pictures);
    for (const Piece& piece : pieces) {
        QRectF rect = map.toView(piece.box);
        if (piece.shape == Shape::Block)
            rect.setHeight(std::max(rect.height(), leastHeight * map.scale));
        if (piece.angle != 0) {
            if (const double reach = rect.width() + rect.height();
                !rect.adjusted(-reach, -reach, reach, reach).intersects(visible))
                continue;
            painter.save();
            painter.translate(rect.center());
            painter.rotate(-piece.angle);
            paintPiece(painter, rect.translated(-rect.center()), piece, scene, pictures);
            painter.restore();
        } else if (!rect.intersects(visible)) {
            continue;
        } else if (piece.shape == Shape::Block &&
                   std::min(rect.width(), rect.height()) < smallestShaded) {
            paintPatch(painter, rect, piece.color, pieces.size() > mostSmoothPatches);
        } else if (piece.decal < 0 || std::max(rect.width(), rect.height()) > largestSprite) {
            paintPiece(painter, rect, piece, scene, pictures);
        } else {
            sprites.draw(rect, piece);
        }
    }
}

void paintStrokes(QPainter& painter, const FlatProjection& map, std::span<const Stroke> strokes)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Stroke& stroke : strokes) {
        const QColor color = QColor::fromRgba(stroke.color);
        const QPointF from = map.toView(stroke.from);
        const double radius = stroke.radius * map.scale + stroke.pixels;
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::NoBrush);
        switch (stroke.style) {
        case Stroke::Style::Line:
            painter.setPen(QPen(color, 2 * radius, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(from, map.toView(stroke.to));
            continue;
        case Stroke::Style::Disc: painter.setBrush(color); break;
        case Stroke::Style::Ring: painter.setPen(QPen(color, 1.5)); break;
        case Stroke::Style::Glow:
            QRadialGradient fade(from, radius);
            for (const double out : {0.0, 0.33, 0.66, 1.0}) {
                const double alpha = color.alphaF() * (1 - out) * (1 - out);
                fade.setColorAt(out, QColor::fromRgba(withAlpha(stroke.color, alpha)));
            }
            painter.setBrush(fade);
            break;
        }
        painter.drawEllipse(from, radius, radius);
    }
}

} // namespace carom
