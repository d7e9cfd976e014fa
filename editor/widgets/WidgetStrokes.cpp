#include "editor/widgets/WidgetStrokes.h"

#include <QPainter>
#include <QPalette>

namespace carom {

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(float(color.alphaF() * opacity));
    return color;
}

void drawCard(QPainter& painter, const QRectF& rect, const QPalette& palette, bool selected)
{
    painter.setPen(selected ? QPen(palette.link(), 1.5)
                            : QPen(faded(palette.color(QPalette::Text), 0.14), 1));
    painter.setBrush(palette.base());
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), 5, 5);
}

void drawHandle(QPainter& painter, QPointF centre, const QColor& color, const QPalette& palette,
                bool hot)
{
    if (hot) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(palette.color(QPalette::Link), 0.3));
        painter.drawEllipse(centre, 8, 8);
    }
    painter.setPen(QPen(color, 2));
    painter.setBrush(hot ? QBrush(color) : palette.base());
    painter.drawEllipse(centre, 4, 4);
}

void drawArrow(QPainter& painter, const QLineF& line, const QColor& color, double width)
{
    if (line.isNull())
        return;
    const double head = std::min(4 + 2 * width, line.length());
    const QPointF along = (line.p2() - line.p1()) * (head / line.length());
    const QPointF across = QPointF(-along.y(), along.x()) / 2;
    const QPointF neck = line.p2() - along;
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line.p1(), neck);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{line.p2(), neck + across, neck - across});
}

void drawScopeMark(QPainter& painter, QPointF centre, bool level, const QPalette& palette)
{
    const QColor color =
        level ? palette.color(QPalette::Link) : faded(palette.color(QPalette::WindowText), 0.4);
    painter.setPen(QPen(color, 1.2));
    painter.setBrush(level ? QBrush(color) : Qt::NoBrush);
    const double radius = level ? 4 : 3.4;
    painter.drawEllipse(centre, radius, radius);
}

} // namespace carom
