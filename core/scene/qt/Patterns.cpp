#include "core/scene/qt/Patterns.h"

#include "core/base/Random.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace carom {
namespace {

constexpr double groundPixels = 1024;

Random fixedChance()
{
    return Random(1, Random::Stream::Decoration);
}

QPointF somewhereIn(const QRectF& rect, Random& random)
{
    const double x = random.between(rect.left(), rect.right());
    return {x, random.between(rect.top(), rect.bottom())};
}

/// Calls `paint` with points in rows, each row shifted half a step against the last.
template <typename Paint>
void staggered(const QRectF& rect, QSizeF step, Paint paint)
{
    for (int row = 0; row <= rect.height() / step.height() + 1; ++row) {
        for (int column = 0; column <= rect.width() / step.width() + 1; ++column)
            paint(rect.topLeft() +
                  QPointF((column - row % 2 * 0.5) * step.width(), row * step.height()));
    }
}

void paintWaves(QPainter& painter, const QRectF& rect, double gap)
{
    for (int line = 0; line <= rect.height() / gap; ++line) {
        QPolygonF wave;
        for (int step = 0; step <= rect.width() / gap * 4 + 1; ++step) {
            const double swing = std::sin(step * 0.2 + line * 0.6) * 0.4;
            wave << rect.topLeft() + QPointF(step / 4.0, line + 0.5 + swing) * gap;
        }
        painter.drawPolyline(wave);
    }
}

void paintCircuit(QPainter& painter, const QRectF& rect, double gap)
{
    Random random = fixedChance();
    staggered(rect, {gap * 3, gap}, [&](QPointF from) {
        const QPointF bend = from + QPointF(random.between(0.6, 1.4) * gap, 0);
        const QPointF end = bend + QPointF(0.5, 0.5 * random.sign()) * gap;
        painter.drawPolyline(QList{from, bend, end});
        painter.drawEllipse(end, gap / 9, gap / 9);
    });
}

void paintStars(QPainter& painter, const QRectF& rect)
{
    Random random = fixedChance();
    painter.setPen(Qt::NoPen);
    for (int star = 0; star < 420; ++star) {
        const double size = 0.7 + 1.5 * std::pow(random.between(0, 1), 4);
        painter.setBrush(QColor(200, 215, 255, 40 + random.below(110)));
        painter.drawEllipse(somewhereIn(rect, random), size, size);
    }
}

void paintHoneycomb(QPainter& painter, const QRectF& rect, double side)
{
    const double half = side * std::numbers::sqrt3 / 2;
    staggered(rect, {2 * half, 1.5 * side}, [&](QPointF fork) {
        for (const QPointF arm :
             {QPointF(0, side), QPointF(half, -side / 2), QPointF(-half, -side / 2)})
            painter.drawLine(fork, fork + arm);
    });
}

void paintGroundLight(QPainter& painter, const QRectF& rect, Backdrop backdrop,
                      const Scenery& scenery)
{
    constexpr Rgba tints[]{0x2b3760, 0x221d4d, 0x3d2c3a, 0x173d52, 0x163a36};
    const QColor tint(scenery.ground.value_or(tints[size_t(backdrop)]));
    QRadialGradient light({rect.width() * 0.42, rect.height() * 0.34}, groundPixels * 0.85);
    light.setStops({{0, tint}, {1, tint.darker(190)}});
    painter.fillRect(rect, light);
}

void paintBackdrop(QPainter& painter, const QRectF& rect, Backdrop backdrop, const QColor& ink)
{
    const double square = groundPixels / 14;
    painter.setPen(QPen(ink, 2));
    switch (backdrop) {
    case Backdrop::Grid:
        for (int line = 1; line < 14; ++line) {
            const double y = rect.height() - line * square;
            painter.drawLine(QLineF(line * square, 0, line * square, rect.height()));
            painter.drawLine(QLineF(0, y, rect.width(), y));
        }
        break;
    case Backdrop::Stars: paintStars(painter, rect); break;
    case Backdrop::Honeycomb: paintHoneycomb(painter, rect, square * 0.55); break;
    case Backdrop::Waves: paintWaves(painter, rect, square * 0.55); break;
    case Backdrop::Circuit: paintCircuit(painter, rect, square * 0.7); break;
    }
}

} // namespace

void paintPattern(QPainter& painter, const QRectF& top, Pattern pattern)
{
    // A sliver of a brick gets a stretched pattern, not thousands of lines.
    const QRectF rect(QPointF(), QSizeF(std::min(top.width(), 8.0), 1));
    painter.save();
    painter.translate(top.topLeft());
    painter.scale(top.width() / rect.width(), 1);
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.setPen(QPen(QColor(0, 0, 0, 46), 0.045));
    Random random = fixedChance();
    switch (pattern) {
    case Pattern::Smooth: break;
    case Pattern::Stone:
        painter.setPen(Qt::NoPen);
        for (int fleck = 0; fleck < 36 * rect.width(); ++fleck) {
            const double size = random.between(0.03, 0.1);
            painter.setBrush(fleck % 2 == 0 ? QColor(0, 0, 0, 34) : QColor(255, 255, 255, 38));
            painter.drawEllipse(somewhereIn(rect, random), size * 1.4, size);
        }
        break;
    case Pattern::Wood: paintWaves(painter, rect, 0.18); break;
    case Pattern::Scales:
        staggered(rect, {0.44, 0.26}, [&](QPointF centre) {
            painter.drawArc(QRectF(centre - QPointF(0.22, 0.26), QSizeF(0.44, 0.52)), 0, -180 * 16);
        });
        break;
    case Pattern::Circuit: paintCircuit(painter, rect, 0.25); break;
    }
    painter.restore();
}

Ground groundOf(const Scene& scene, const Settings& settings)
{
    return {settings.field.background, scene.scenery, settings.field.width / settings.field.height,
            scene.projection.has_value()};
}

QImage groundPicture(const Ground& wanted, const QImage& picture)
{
    const auto& [backdrop, scenery, aspect, isPole, isLined] = wanted;
    const QSize size =
        QSizeF(aspect, 1).scaled(groundPixels, groundPixels, Qt::KeepAspectRatio).toSize();
    QImage ground(size.expandedTo({1, 1}), QImage::Format_RGB32);
    QPainter painter(&ground);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (picture.isNull()) {
        if (isPole)
            painter.fillRect(ground.rect(), QColor(scenery.pole));
        else
            paintGroundLight(painter, ground.rect(), backdrop, scenery);
        if (backdrop != Backdrop::Grid || (!isPole && !isLined))
            paintBackdrop(painter, ground.rect(), backdrop,
                          isPole ? QColor(40, 50, 110, 16) : QColor(190, 210, 255, 20));
        return ground;
    }
    QRectF cover({}, QSizeF(picture.size()).scaled(ground.size(), Qt::KeepAspectRatioByExpanding));
    cover.moveCenter(QRectF(ground.rect()).center());
    painter.fillRect(ground.rect(), Qt::black);
    painter.setOpacity(isPole ? 1 : 0.6);
    painter.drawImage(cover, picture);
    return ground;
}

void paintSky(QPainter& painter, const QRectF& view, const Sky& sky)
{
    QLinearGradient air(view.topLeft(), view.bottomLeft());
    air.setStops({{0, QColor(sky.top)}, {1, QColor(sky.bottom)}});
    painter.fillRect(view, air);
    QRadialGradient sun(QPointF(1 + sky.sunPlace.x, 1 - sky.sunPlace.y) / 2, Sky::sunReach / 2);
    sun.setCoordinateMode(QGradient::ObjectMode);
    for (const double out : {0.0, 0.25, 0.5, 0.75, 1.0})
        sun.setColorAt(
            out, QColor::fromRgba(withAlpha(sky.sun, alphaOf(sky.sun) * (1 - out) * (1 - out))));
    painter.fillRect(view, sun);
}

} // namespace carom
