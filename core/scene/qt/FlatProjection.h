#pragma once

#include "core/base/Vec2.h"

#include <QRectF>

#include <algorithm>

namespace carom {

/// Between the field, where y runs up, and the pixels of a 2D picture of it.
struct FlatProjection {
    QSizeF view;
    Vec2 centre{};    ///< The point in the middle of the view.
    double scale = 1; ///< Pixels for each field unit.

    static FlatProjection fitting(const Box& box, QSizeF view, double margin)
    {
        const Vec2 scales = Vec2(std::max(view.width() - 2 * margin, 1.0),
                                 std::max(view.height() - 2 * margin, 1.0)) /
                            box.size();
        return {view, box.centre(), std::min(scales.x, scales.y)};
    }

    QPointF toView(Vec2 point) const
    {
        const Vec2 offset = (point - centre) * scale;
        return {view.width() / 2 + offset.x, view.height() / 2 - offset.y};
    }
    QRectF toView(const Box& box) const
    {
        return {toView(Vec2(box.low.x, box.high.y)), toView(Vec2(box.high.x, box.low.y))};
    }
    Vec2 toField(QPointF pixel) const
    {
        return centre + Vec2(pixel.x() - view.width() / 2, view.height() / 2 - pixel.y()) / scale;
    }

    bool operator==(const FlatProjection&) const = default;
};

} // namespace carom
