#pragma once

#include "core/scene/Scene.h"
#include "core/scene/qt/DecalPainter.h"
#include "core/scene/qt/FlatProjection.h"

#include <span>

/// Draws the parts of a scene in 2D.
namespace carom {

/// These take the decals and the sheen from `scene`.
void paintPiece(QPainter& painter, const QRectF& rect, const Piece& piece, const Scene& scene,
                const PackPictures& pictures = {});
void paintPieces(QPainter& painter, const FlatProjection& map, std::span<const Piece> pieces,
                 const Scene& scene, const PackPictures& pictures, double leastHeight = 0);
void paintStrokes(QPainter& painter, const FlatProjection& map, std::span<const Stroke> strokes);

} // namespace carom
