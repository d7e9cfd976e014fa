#pragma once

#include "core/level/BrickKind.h"

#include <QImage>

/// The built-in textures, which are drawn rather than stored.
namespace carom {

/// In translucent ink, on a brick's top that is 1 high.
void paintPattern(QPainter& painter, const QRectF& top, Pattern pattern);

/// The whole board, of width over height `aspect`. A pack's own `picture` takes the place of the
/// built-in one, and is dimmed so that the game stands out.
QImage groundPicture(Backdrop backdrop, const QImage& picture, double aspect);

} // namespace carom
