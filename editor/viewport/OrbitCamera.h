#pragma once

#include "core/scene/TowerProjection.h"

#include <QPointF>
#include <QSizeF>

#include <glm/mat4x4.hpp>

#include <optional>
#include <vector>

namespace carom {

/// Circles a target over the field, which lies like a table or stands like a tower, with z up.
/// Angles are in degrees.
class OrbitCamera {
public:
    static constexpr double fieldOfView = 50;
    /// From straight above; the camera never gets under the table.
    static constexpr double mostPolar = 88;

    struct Angles {
        double polar = 0;
        double azimuth = 0;
    };
    static constexpr Angles front{0, 0};
    static constexpr Angles angled{34, 0};

    void setViewSize(QSizeF size);
    /// What the camera is there to show. It stays framed until the designer pans or zooms.
    void setSubject(const Box& bounds, const std::optional<TowerProjection>& projection = {});
    /// Turns to `front` or `angled`, which a tower has in its own way, and frames the subject.
    void lookFrom(Angles preset);
    void frame();

    Angles angles() const { return m_angles; }
    void setAngles(Angles angles);
    void orbit(double polar, double azimuth);
    /// Moves the field along with the pointer.
    void pan(QPointF pixels);
    /// What is under `pixel` stays there.
    void zoom(double factor, QPointF pixel);

    Vec3 eye() const { return m_target + axes()[2] * m_distance; }
    glm::dmat4 viewProjection() const;
    /// A pixel's size in field units, at a distance of 1.
    double pixelSize() const;

    QPointF pixelOf(Vec3 point) const;
    Vec3 inWorld(Vec2 point) const
    {
        return m_projection ? m_projection->inWorld(point) : Vec3(point, 0);
    }
    /// As `FieldView::fieldPoint`.
    Vec2 fieldPoint(QPointF pixel, double fallbackY) const;
    /// As `FieldView::pointsUnder`.
    std::vector<Vec2> pointsUnder(QPointF pixel, double depth) const;

private:
    /// To the right, upward and toward the viewer.
    glm::dmat3 axes() const;
    Vec3 rayThrough(QPointF pixel) const;
    std::optional<Vec2> planePoint(QPointF pixel) const;
    Vec2 towerPoint(QPointF pixel) const;
    /// Of the box that is framed.
    Vec3 subjectCentre() const;
    Vec3 subjectSize() const;
    void refit();

    QSizeF m_view{1, 1};
    Box m_subject{{0, 0}, {1, 1}};
    std::optional<TowerProjection> m_projection;
    bool m_framed = true;
    Angles m_angles = angled;
    Vec3 m_target{};
    double m_distance = 1;
};

} // namespace carom
