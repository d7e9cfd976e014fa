#pragma once

#include "core/base/Vec2.h"
#include "core/formats/qt/tiled/MapNode.h"
#include "core/level/Settings.h"

#include <QPolygonF>

namespace carom::tiled {

inline constexpr const char* drawnProperty = "drawn";
/// Of a floater: the id of its path's shape. Also that shape's type.
inline constexpr const char* pathProperty = "path";
inline constexpr const char* pointsProperty = "points";
/// The type of the rectangle that shows the walls.
inline constexpr const char* fieldType = "field";

/// Between field units and a map's pixels, such that each brick lies on its cell.
class Scale {
public:
    Scale(const Settings& settings, QSizeF tile);

    QPointF pixelOf(Vec2 place) const;
    Vec2 placeOf(QPointF pixel) const;

private:
    Vec2 m_corner;
    Vec2 m_pixelsPerUnit;
};

/// The geometry of one of Tiled's objects.
class Outline {
public:
    explicit Outline(const MapNode& object);
    /// What `text` gave; nothing if it is not that.
    static std::optional<Outline> parse(const std::string& text);
    std::string text() const;

    /// With each number that only rounding has changed as it is in `drawn`.
    Outline snappedTo(const Outline& drawn) const;
    bool isLine() const;
    bool isPolygon() const { return m_closed; }
    /// In pixels, as it is turned.
    QRectF bounds() const;
    /// A line's points. Of a box, the middles of its left, top, bottom and right sides.
    std::vector<Vec2> places(const Scale& scale, QPointF offset) const;

private:
    Outline() = default;

    QPolygonF placed(QPolygonF points) const;
    QPolygonF ownPoints() const;

    std::vector<double> m_numbers; ///< x, y, width, height, rotation, and each point's x and y.
    bool m_closed = false;
};

} // namespace carom::tiled
