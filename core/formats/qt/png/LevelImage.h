#pragma once

#include "core/level/Pack.h"

#include <QImage>

namespace carom {

/// A level from the front, at most `longestSide` pixels wide and high. It needs no display.
/// `tints`, one for each cell or none, are laid over the grid.
QImage levelImage(const Pack& pack, const Level& level, int longestSide,
                  std::span<const QRgb> tints = {});

/// `pixel` is the size of one, in the painter's units.
void paintBrick(QPainter& painter, const QRectF& rect, const BrickKind& kind, double pixel);

std::string pngBytes(const QImage& image);

} // namespace carom
