#include "editor/viewport/OrbitCamera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <array>

namespace carom {
namespace {

/// The sine of the flattest angle at which a ray still says where on the plane it points.
constexpr double flattestRay = 0.07;
/// The share of the view that a framed level fills.
constexpr double framedShare = 0.94;

double halfHeight()
{
    return std::tan(glm::radians(OrbitCamera::fieldOfView / 2));
}

} // namespace

void OrbitCamera::setViewSize(QSizeF size)
{
    m_view = size.expandedTo({1, 1});
    refit();
}

void OrbitCamera::setSubject(const Box& bounds)
{
    m_subject = bounds;
    refit();
}

void OrbitCamera::frame()
{
    m_framed = true;
    refit();
}

void OrbitCamera::setAngles(Angles angles)
{
    m_angles = {std::clamp(angles.polar, 0.0, mostPolar), std::remainder(angles.azimuth, 360)};
    refit();
}

void OrbitCamera::orbit(double polar, double azimuth)
{
    // Refitting in mid-turn would make the field swell and shrink.
    m_framed = false;
    setAngles({m_angles.polar + polar, m_angles.azimuth + azimuth});
}

void OrbitCamera::pan(QPointF pixels)
{
    m_framed = false;
    const Vec3 right = axes()[0];
    const Vec3 ahead{-right.y, right.x, 0};
    const double foreshortening = std::max(std::cos(glm::radians(m_angles.polar)), 0.25);
    m_target +=
        (ahead * pixels.y() / foreshortening - right * pixels.x()) * pixelSize() * m_distance;
}

void OrbitCamera::zoom(double factor, QPointF pixel)
{
    m_framed = false;
    const double size = length(m_subject.size());
    const double shrink = std::clamp(m_distance / factor, size / 200, size * 10) / m_distance;
    if (const auto anchor = planePoint(pixel))
        m_target = glm::mix(Vec3(*anchor, 0), m_target, shrink);
    m_distance *= shrink;
}

glm::dmat4 OrbitCamera::viewProjection() const
{
    const double far =
        m_distance + 2 * length(m_subject.size()) + distance(m_target, Vec3(m_subject.centre(), 0));
    return glm::perspective(glm::radians(fieldOfView), m_view.width() / m_view.height(),
                            m_distance / 50, far) *
           glm::lookAt(eye(), m_target, axes()[1]);
}

double OrbitCamera::pixelSize() const
{
    return 2 * halfHeight() / m_view.height();
}

QPointF OrbitCamera::pixelOf(Vec3 point) const
{
    const Vec3 seen = (point - eye()) * axes();
    const double scale = 1 / (std::max(-seen.z, 1e-9) * pixelSize());
    return {m_view.width() / 2 + seen.x * scale, m_view.height() / 2 - seen.y * scale};
}

Vec2 OrbitCamera::fieldPoint(QPointF pixel, double fallbackY) const
{
    if (const auto point = planePoint(pixel))
        return *point;

    // The point of the line that comes closest to the ray. Looking along the line, or away from
    // it, there is none, and the view's width stands for the field's.
    const Vec3 ray = rayThrough(pixel);
    const Vec2 across{ray.y, ray.z};
    const double reach = dot(Vec2(fallbackY - eye().y, -eye().z), across) / dot(across, across);
    if (length(across) > 0.01 && reach > 0)
        return {eye().x + ray.x * reach, fallbackY};
    const double share = (pixel.x() / m_view.width() - 0.5) * (axes()[0].x < 0 ? -1 : 1);
    return {m_subject.centre().x + share * m_subject.size().x, fallbackY};
}

glm::dmat3 OrbitCamera::axes() const
{
    const glm::dmat4 turned = glm::rotate(glm::dmat4(1), glm::radians(m_angles.azimuth), {0, 0, 1});
    return glm::rotate(turned, glm::radians(m_angles.polar), {1, 0, 0});
}

Vec3 OrbitCamera::rayThrough(QPointF pixel) const
{
    const Vec2 offset{pixel.x() - m_view.width() / 2, m_view.height() / 2 - pixel.y()};
    return normalize(axes() * Vec3(offset * pixelSize(), -1));
}

std::optional<Vec2> OrbitCamera::planePoint(QPointF pixel) const
{
    const Vec3 ray = rayThrough(pixel);
    if (ray.z > -flattestRay)
        return std::nullopt;
    return Vec2(eye() - ray * (eye().z / ray.z));
}

void OrbitCamera::refit()
{
    if (!m_framed)
        return;
    const Vec2 slopes = Vec2(m_view.width() / m_view.height(), 1) * halfHeight() * framedShare;
    std::array<Vec3, 4> corners{{{1, 1, 0}, {1, -1, 0}, {-1, 1, 0}, {-1, -1, 0}}};
    for (Vec3& corner : corners)
        corner = corner * Vec3(m_subject.size() / 2.0, 0) * axes();

    // Back off until every corner is in view, then centre them. Perspective makes each step upset
    // the other a little.
    Vec3 from{};
    for (int round = 0; round < 8; ++round) {
        from.z = 0;
        for (const Vec3& corner : corners) {
            const Vec2 needed = glm::abs(Vec2(corner - from)) / slopes + corner.z;
            from.z = std::max({from.z, needed.x, needed.y});
        }
        Box seen{slopes, -slopes};
        for (const Vec3& corner : corners) {
            const Vec2 slope = Vec2(corner - from) / (from.z - corner.z);
            seen = {glm::min(seen.low, slope), glm::max(seen.high, slope)};
        }
        from += Vec3(seen.centre() * from.z * 0.5, 0);
    }
    from = Vec3(m_subject.centre(), 0) + axes() * from;
    m_distance = from.z / axes()[2].z;
    m_target = from - axes()[2] * m_distance;
}

} // namespace carom
