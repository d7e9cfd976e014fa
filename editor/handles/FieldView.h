#pragma once

#include "core/base/Vec2.h"

#include <QPointF>

#include <vector>

class QObject;

namespace carom {

/// What the 2D and the 3D view have in common, for code that works with the pointer in either.
class FieldView {
public:
    virtual ~FieldView() = default;

    /// The point of the field's plane under a pixel. Where there is none, as in a view from the
    /// edge, it is the point nearest to the pointer on the line across the field at `fallbackY`.
    virtual Vec2 fieldPoint(QPointF pixel, double fallbackY) const = 0;
    /// The points of the field that the ray through a pixel passes on its way through bricks of
    /// that depth, from front to back. None if it misses them.
    virtual std::vector<Vec2> pointsUnder(QPointF pixel, double depth) const = 0;
    virtual QPointF pixelOf(Vec2 point) const = 0;
    virtual QPointF fromScreen(QPointF screenPosition) const = 0;

    /// `filter` gets the view's mouse and key events first, for as long as it exists. The last one
    /// added goes first.
    virtual void addInputFilter(QObject* filter) = 0;
    virtual void setPointerShape(Qt::CursorShape shape) = 0;
    virtual void takeFocus() = 0;

    virtual void frameLevel() = 0;
    virtual void zoomBy(double factor) = 0;
};

} // namespace carom
