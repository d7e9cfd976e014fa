#pragma once

#include "core/level/BrickKind.h"
#include "core/scene/Scene.h"

#include <QImage>

/// The built-in textures, which are drawn rather than stored.
namespace carom {

/// In translucent ink, on a brick's top that is 1 high.
void paintPattern(QPainter& painter, const QRectF& top, Pattern pattern);

struct Ground {
    Backdrop backdrop = Backdrop::Grid;
    Scenery scenery;
    double aspect = 1; ///< Width over height.
    bool isPole = false;
    bool isLined = false; ///< With cells, for which the plain background's squares would be taken.

    bool operator==(const Ground&) const = default;
};

/// In Play.
Ground groundOf(const Scene& scene, const Settings& settings);

/// The whole board. A pack's own `picture` takes the place of the built-in one, and is dimmed so
/// that the game stands out.
QImage groundPicture(const Ground& wanted, const QImage& picture);

void paintSky(QPainter& painter, const QRectF& view, const Sky& sky);

} // namespace carom
