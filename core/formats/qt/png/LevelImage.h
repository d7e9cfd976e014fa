#pragma once

#include "core/base/Vec2.h"
#include "core/level/Pack.h"

#include <QImage>

namespace carom {

/// A translucent colour over a part of the field.
struct Tint {
    Box box;
    QRgb color;
};

/// A level from the front, at most `longestSide` pixels wide and high. It needs no display.
QImage levelImage(const Pack& pack, const Level& level, int longestSide,
                  std::span<const Tint> tints = {});

/// `pixel` is the size of one, in the painter's units.
void paintBrick(QPainter& painter, const QRectF& rect, const BrickKind& kind, double pixel);

std::string pngBytes(const QImage& image);

} // namespace carom
