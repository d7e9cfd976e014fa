#include "core/scene/qt/DecalPainter.h"

#include "core/scene/qt/EmblemLines.h"
#include "core/scene/qt/Patterns.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <span>

namespace carom {
namespace {

constexpr int glyphCount = 8;

QPainterPath polygon(std::initializer_list<QPointF> corners)
{
    QPainterPath path;
    path.addPolygon(QList<QPointF>(corners));
    path.closeSubpath();
    return path;
}

/// Fits the square from -1 to 1.
QPainterPath glyph(int number)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    switch (number) {
    case 0: path.addEllipse(QPointF(), 0.8, 0.8); break;
    case 1: return polygon({{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
    case 2: return polygon({{0, -0.9}, {1, 0.8}, {-1, 0.8}});
    case 3: path.addRoundedRect(-1, -0.32, 2, 0.64, 0.3, 0.3); break;
    case 4: path.addRect(-0.75, -0.75, 1.5, 1.5); break;
    case 5: return polygon({{-1, -0.8}, {0, -0.1}, {1, -0.8}, {1, 0.1}, {0, 0.9}, {-1, 0.1}});
    case 6:
        path.addRect(-1, -0.3, 2, 0.6);
        path.addRect(-0.3, -1, 0.6, 2);
        break;
    default: return polygon({{0.2, -1}, {0.9, -1}, {-0.2, 1}, {-0.9, 1}});
    }
    return path;
}

void paintMark(QPainter& painter, const QRectF& rect, int mark, const QColor& ink)
{
    const int copies = mark / glyphCount % 3 + 1;
    const double size = std::min(rect.height() * 0.21, rect.width() * 0.25 / copies);
    for (int copy = 0; copy < copies; ++copy) {
        const double x = (copy - (copies - 1) / 2.0) * size * 2.5;
        painter.fillPath(QTransform(size, 0, 0, size, x, 0).map(glyph(mark % glyphCount)), ink);
    }
}

void paintEmblem(QPainter& painter, const QRectF& rect, Emblem emblem, const QColor& ink)
{
    const double size = std::min(rect.height() * 0.29, rect.width() * 0.25);
    painter.strokePath(QTransform::fromScale(size, size).map(emblemLines(emblem)),
                       QPen(ink, size * 0.38, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintFinish(QPainter& painter, const QRectF& rect, Decal::Finish finish, const QColor& ink)
{
    const double unit = std::min(rect.width(), rect.height());
    const double inset = unit * 0.17;
    const QRectF inner = rect.adjusted(inset, inset, -inset, -inset);
    if (finish == Decal::Finish::Armoured) {
        painter.setPen(QPen(ink, unit * 0.07));
        painter.drawRoundedRect(inner, inset / 2, inset / 2);
    } else if (finish == Decal::Finish::Metal) {
        painter.setPen(QPen(ink, unit * 0.17, Qt::SolidLine, Qt::RoundCap));
        const double more = unit * 0.07;
        painter.drawPoints(QPolygonF(inner.adjusted(more, more, -more, -more)).first(4));
    }
}

void paintCracks(QPainter& painter, const QRectF& rect, int cracks, const QColor& ink)
{
    // Each runs in from an edge and forks.
    static const QList<QPolygonF> lines[Decal::mostCracks]{
        {QList<QPointF>{{-0.33, -0.5}, {-0.24, -0.22}, {-0.31, -0.02}, {-0.2, 0.2}, {-0.24, 0.42}},
         QList<QPointF>{{-0.24, -0.22}, {-0.13, -0.16}, {-0.08, -0.3}}},
        {QList<QPointF>{{0.38, 0.5}, {0.25, 0.24}, {0.33, 0}, {0.2, -0.2}, {0.23, -0.44}},
         QList<QPointF>{{0.25, 0.24}, {0.13, 0.3}, {0.07, 0.14}}},
        {QList<QPointF>{{-0.5, 0.18}, {-0.31, -0.02}, {-0.1, 0.16}, {0.03, -0.14}, {0.2, -0.2}},
         QList<QPointF>{{0.5, -0.22}, {0.33, 0}, {0.44, 0.2}}}};
    const double unit = std::min(rect.width(), rect.height());
    const QTransform fit = QTransform::fromScale(rect.width(), rect.height());
    for (const QList<QPolygonF>& crack : std::span(lines).first(cracks)) {
        for (const QPolygonF& line : crack) {
            // A lit lip makes it read as a groove. It thins out toward its end.
            for (const bool lip : {true, false}) {
                const QPolygonF points =
                    fit.map(line).translated(QPointF(1, 1) * (lip ? 0.03 * unit : 0));
                for (int end = 1; end < points.size(); ++end) {
                    painter.setPen(QPen(lip ? QColor(255, 255, 255, 110) : ink,
                                        unit * (0.085 - 0.014 * end), Qt::SolidLine, Qt::RoundCap));
                    painter.drawLine(points[end - 1], points[end]);
                }
            }
        }
    }
}

} // namespace

PartTextures usableTextures(PartTextures textures, const PackPictures& pictures)
{
    for (std::string& name : textures) {
        if (!pictures.contains(name) || pictures.at(name).isNull())
            name.clear();
    }
    return textures;
}

void paintDecal(QPainter& painter, const QRectF& rect, const Decal& decal,
                const PackPictures& pictures)
{
    const auto named = pictures.find(decal.texture);
    const QImage texture = named == pictures.end() ? QImage() : named->second;
    const QRectF shape(-decal.aspect / 2, -0.5, decal.aspect, 1);
    const auto ink = [&](int alpha) {
        return decal.lightInk ? QColor(255, 255, 255, alpha) : QColor(0, 0, 0, alpha);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(rect.width() / decal.aspect, rect.height());
    painter.setBrush(Qt::NoBrush);
    if (decal.shape != BrickShape::Box)
        painter.setClipPath(outlineOf(decal.shape, shape), Qt::IntersectClip);
    if (texture.isNull()) {
        paintPattern(painter, shape, decal.pattern);
    } else {
        const double rim = decal.shape == BrickShape::Box && !decal.wedgeMark
                               ? std::min(decal.aspect, 1.0) * 0.08
                               : 0;
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(shape.adjusted(rim, rim, -rim, -rim), texture);
    }
    painter.save();
    // A triangle has room for its mark only near its square corner.
    if (isTriangle(decal.shape)) {
        const Vec2 side = squareCornerOf(decal.shape);
        painter.translate(side.x * decal.aspect * 0.2, side.y * -0.2);
        painter.scale(0.55, 0.55);
    }
    painter.scale(decal.wedgeMark.value_or(1), decal.wedgeMark.value_or(1));
    if (decal.emblem != Emblem::None && (texture.isNull() || !decal.pictureHidesEmblem))
        paintEmblem(painter, shape, decal.emblem, ink(215));
    else if (texture.isNull() && decal.mark != Decal::noMark)
        paintMark(painter, shape, decal.mark, ink(80));
    if ((decal.shape == BrickShape::Round || decal.wedgeMark) &&
        decal.finish != Decal::Finish::Plain)
        painter.strokePath(outlineOf(BrickShape::Round, {-0.35, -0.35, 0.7, 0.7}),
                           QPen(ink(95), 0.07));
    painter.restore();
    if (decal.shape == BrickShape::Box && !decal.wedgeMark)
        paintFinish(painter, shape, decal.finish, ink(95));
    paintCracks(painter, shape, decal.cracks, ink(200));
    painter.restore();
}

QPainterPath outlineOf(BrickShape shape, const QRectF& rect)
{
    if (isTriangle(shape)) {
        const Vec2 side = squareCornerOf(shape);
        const QPointF across(side.x * rect.width() / 2, 0);
        const QPointF upright(0, -side.y * rect.height() / 2);
        return polygon({rect.center() + across + upright, rect.center() - across + upright,
                        rect.center() + across - upright});
    }
    QPainterPath path;
    if (shape == BrickShape::Round)
        path.addEllipse(rect);
    else
        path.addRect(rect);
    return path;
}

QImage decalSheet(std::span<const Decal> decals, QSize cell, int columns,
                  const PackPictures& pictures)
{
    const int rows = std::max((int(decals.size()) + columns - 1) / columns, 1);
    QImage sheet(columns * cell.width(), rows * cell.height(), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int decal = 0; decal < std::ssize(decals); ++decal) {
        const QRect place(QPoint(decal % columns * cell.width(), decal / columns * cell.height()),
                          cell);
        painter.setClipRect(place);
        paintDecal(painter, place, decals[decal], pictures);
    }
    return sheet;
}

} // namespace carom
