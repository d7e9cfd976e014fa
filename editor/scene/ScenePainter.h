#pragma once

#include "editor/scene/FlatMap.h"
#include "editor/scene/Scene.h"

#include <span>

/// Draws the parts of a scene in 2D.
namespace carom {

void paintPiece(QPainter& painter, const QRectF& rect, const Piece& piece,
                std::span<const Face> faces);
void paintPieces(QPainter& painter, const FlatMap& map, std::span<const Piece> pieces,
                 std::span<const Face> faces, double leastHeight = 0);
void paintStrokes(QPainter& painter, const FlatMap& map, std::span<const Stroke> strokes);
void paintCards(QPainter& painter, QSize view, std::span<const Card> cards);

} // namespace carom
