#include "editor/viewport/OrbitCamera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <utility>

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

void OrbitCamera::setSubject(const Box& bounds, const std::optional<TowerProjection>& projection)
{
    m_subject = bounds;
    const std::optional<TowerProjection> before = std::exchange(m_projection, projection);
    if (before.has_value() != projection.has_value())
        lookFrom(angled);
    else if (projection)
        m_target.z += projection->focus - before->focus;
    refit();
}

void OrbitCamera::lookFrom(Angles preset)
{
    m_framed = true;
    setAngles({m_projection ? mostPolar - preset.polar * 0.7 : preset.polar, preset.azimuth});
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
    const Vec3 ahead = m_projection ? Vec3(0, 0, 1) : Vec3(-right.y, right.x, 0);
    const double foreshortening = std::max(dot(ahead, axes()[1]), 0.25);
    m_target +=
        (ahead * pixels.y() / foreshortening - right * pixels.x()) * pixelSize() * m_distance;
}

void OrbitCamera::zoom(double factor, QPointF pixel)
{
    m_framed = false;
    const double size = length(subjectSize());
    const double shrink = std::clamp(m_distance / factor, size / 200, size * 10) / m_distance;
    if (const auto anchor = planePoint(pixel); anchor && !m_projection)
        m_target = glm::mix(Vec3(*anchor, 0), m_target, shrink);
    m_distance *= shrink;
}

glm::dmat4 OrbitCamera::viewProjection() const
{
    const double far = m_distance + 3 * length(subjectSize()) + distance(m_target, subjectCentre());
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
    if (m_projection)
        return towerPoint(pixel);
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

std::vector<Vec2> OrbitCamera::pointsUnder(QPointF pixel, double depth) const
{
    constexpr int steps = 256;
    const Vec3 ray = rayThrough(pixel);
    std::vector<Vec2> points;
    if (!m_projection) {
        for (int step = 0; step <= steps && ray.z < 0; ++step) {
            const double height = depth * (0.5 - double(step) / steps);
            if (height < eye().z)
                points.emplace_back(eye() + ray * ((height - eye().z) / ray.z));
        }
        return points;
    }
    // From the platforms' outer rim to the pole, or out at the other side.
    const double outer = m_projection->radius + depth / 2;
    const double flatSquared = std::max(dot(Vec2(ray), Vec2(ray)), 1e-9);
    const double nearest = -dot(Vec2(eye()), Vec2(ray)) / flatSquared;
    const Vec2 miss(eye() + ray * nearest);
    const double halfWay = std::sqrt(std::max(outer * outer - dot(miss, miss), 0.0) / flatSquared);
    for (int step = 0; step <= steps && halfWay > 0; ++step) {
        const double way = nearest + halfWay * (2.0 * step / steps - 1);
        const Vec3 point = eye() + ray * way;
        if (length(Vec2(point)) < outer - depth)
            break;
        if (way > 0)
            points.push_back(m_projection->inField(point));
    }
    return points;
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

/// Where the ray enters the rolled plane, or else comes closest to it.
Vec2 OrbitCamera::towerPoint(QPointF pixel) const
{
    const Vec3 ray = rayThrough(pixel);
    const double flatSquared = std::max(dot(Vec2(ray), Vec2(ray)), 1e-9);
    const double nearest = -dot(Vec2(eye()), Vec2(ray)) / flatSquared;
    const Vec2 miss(eye() + ray * nearest);
    const double inside =
        std::max(m_projection->radius * m_projection->radius - dot(miss, miss), 0.0);
    return m_projection->inField(eye() + ray * (nearest - std::sqrt(inside / flatSquared)));
}

Vec3 OrbitCamera::subjectCentre() const
{
    return m_projection ? Vec3(0, 0, m_projection->focus) : Vec3(m_subject.centre(), 0);
}

Vec3 OrbitCamera::subjectSize() const
{
    return m_projection ? Vec3(Vec2(3.2 * m_projection->radius), 2 * m_projection->reach)
                        : Vec3(m_subject.size(), 0);
}

void OrbitCamera::refit()
{
    if (!m_framed)
        return;
    const Vec2 slopes = Vec2(m_view.width() / m_view.height(), 1) * halfHeight() * framedShare;
    if (m_projection) {
        // A tower looks the same from all sides, and runs on beyond the view.
        const Vec2 back = Vec2(subjectSize().x, subjectSize().z) / 2.0 / slopes;
        m_target = subjectCentre();
        m_distance = std::max(back.x, back.y) + m_projection->radius / 2;
        return;
    }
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
    from = subjectCentre() + axes() * from;
    m_distance = from.z / axes()[2].z;
    m_target = from - axes()[2] * m_distance;
}

} // namespace carom
