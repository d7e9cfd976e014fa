#pragma once

#include <QColor>
#include <QLineF>
#include <QRectF>

class QPainter;
class QPalette;

/// The strokes that the panels' own widgets share. All colours come from the palette.
namespace carom {

QColor faded(QColor color, double opacity);

/// The ground of a picture.
void drawCard(QPainter& painter, const QRectF& rect, const QPalette& palette, bool selected);
/// Something to take hold of; `hot` while it is under the pointer or held.
void drawHandle(QPainter& painter, QPointF centre, const QColor& color, const QPalette& palette,
                bool hot);
void drawArrow(QPainter& painter, const QLineF& line, const QColor& color, double width);
/// A ring for the pack's value, a dot for the level's own.
void drawScopeMark(QPainter& painter, QPointF centre, bool level, const QPalette& palette);

} // namespace carom
