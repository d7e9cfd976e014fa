#pragma once

#include "core/level/Pack.h"
#include "core/scene/Decal.h"

#include <QImage>

#include <QPainterPath>
#include <map>

class QPainter;

namespace carom {

/// A pack's pictures, by its names for them. One that cannot be used is null or missing.
using PackPictures = std::map<std::string, QImage>;

/// Without those that cannot be used, so that their parts keep the built-in look.
PartTextures usableTextures(PartTextures textures, const PackPictures& pictures);

/// Paints in translucent ink over whatever colour is there. `rect` is stretched to the aspect.
void paintDecal(QPainter& painter, const QRectF& rect, const Decal& decal,
                const PackPictures& pictures);

/// Each in a cell of that size, row by row.
QImage decalSheet(std::span<const Decal> decals, QSize cell, int columns,
                  const PackPictures& pictures);

/// Of a brick that fills `rect`, or whose disc does.
QPainterPath outlineOf(BrickShape shape, const QRectF& rect);

} // namespace carom
