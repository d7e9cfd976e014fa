#include "core/physics/GroupTrack.h"

#include "core/base/Trig.h"

#include <numbers>

namespace carom {
namespace {

constexpr double leastStretch = 1e-6;

/// A centripetal Catmull–Rom spline, which unlike the plain one makes no loops of its own. If it
/// is `closed`, the last point is the first.
std::vector<Vec2> splineThrough(const std::vector<Vec2>& points, bool closed)
{
    constexpr int stretchesALeg = 24;
    const size_t last = points.size() - 1;
    const Vec2 before = closed ? points[last - 1] : 2.0 * points[0] - points[1];
    const Vec2 beyond = closed ? points[1] : 2.0 * points[last] - points[last - 1];
    const auto span = [](Vec2 a, Vec2 b) { return std::sqrt(distance(a, b)); };
    const auto slopeAt = [&](size_t point) {
        const Vec2 a = point == 0 ? before : points[point - 1];
        const Vec2 b = points[point];
        const Vec2 c = point == last ? beyond : points[point + 1];
        return (b - a) / span(a, b) - (c - a) / (span(a, b) + span(b, c)) + (c - b) / span(b, c);
    };

    std::vector<Vec2> curve{points[0]};
    for (size_t leg = 0; leg < last; ++leg) {
        const Vec2 way = points[leg + 1] - points[leg];
        const Vec2 leaving = slopeAt(leg) * std::sqrt(length(way));
        const Vec2 arriving = slopeAt(leg + 1) * std::sqrt(length(way));
        for (int stretch = 1; stretch <= stretchesALeg; ++stretch) {
            const double t = double(stretch) / stretchesALeg;
            const Vec2 point = points[leg] + way * (t * t * (3 - 2 * t)) +
                               (leaving * (1 - t) - arriving * t) * (t * (1 - t));
            if (point != curve.back())
                curve.push_back(point);
        }
    }
    return curve;
}

} // namespace

GroupTrack::GroupTrack(const BrickGroup& group)
    : m_points{group.position()}, m_distances{0}, m_angle(group.angle), m_spin(group.spin),
      m_startFrame{turned(up, -group.angle)}, m_repeat(group.repeat),
      m_eased(group.ease == PathEase::Smooth)
{
    const auto goTo = [&](Vec2 point) {
        if (distance(m_points.back(), point) > leastStretch)
            m_points.push_back(point);
    };
    for (const PathPoint& point : group.path)
        goTo(point.at);
    if (group.repeat == PathRepeat::Loop)
        goTo(group.position());
    if (group.curved && m_points.size() > 2)
        m_points = splineThrough(m_points, group.repeat == PathRepeat::Loop);

    for (size_t point = 1; point < m_points.size(); ++point)
        m_distances.push_back(m_distances.back() + distance(m_points[point - 1], m_points[point]));
    if (m_points.size() > 1 && group.speed > 1e-9) {
        m_tripSeconds = m_distances.back() / group.speed;
        m_topSpeed = group.speed * (m_eased ? 1.5 : 1);
    }
}

GroupTrack::Progress GroupTrack::progressAt(double clock) const
{
    if (!travels())
        return {m_points.front()};
    const auto stretches = int64_t(m_points.size()) - 1;
    const double trips = std::clamp(clock / m_tripSeconds, 0.0, 1e14);
    if (m_repeat == PathRepeat::Once && trips >= 1)
        return {m_points.back(), {}, stretches};

    const auto trip = int64_t(trips);
    const bool back = m_repeat == PathRepeat::BackAndForth && trip % 2 == 1;
    const double t = back ? double(trip + 1) - trips : trips - double(trip);
    const double gone = m_distances.back() * (m_eased ? t * t * (3 - 2 * t) : t);
    const auto inner = m_distances.begin() + 1;
    const int64_t stretch = std::upper_bound(inner, m_distances.end() - 1, gone) - inner;
    const Vec2 along = (m_points[stretch + 1] - m_points[stretch]) /
                       std::max(m_distances[stretch + 1] - m_distances[stretch], 1e-300);
    const double speed = m_eased ? m_topSpeed * 4 * t * (1 - t) : m_topSpeed;
    return {m_points[stretch] + along * (gone - m_distances[stretch]),
            along * (back ? -speed : speed),
            trip * stretches + (back ? stretches - 1 - stretch : stretch)};
}

Frame GroupTrack::frameAt(double clock) const
{
    return m_spin == 0 ? m_startFrame : Frame{turned(up, -(m_angle + m_spin * clock))};
}

double GroupTrack::turnRate() const
{
    return m_spin * (std::numbers::pi / 180);
}

Box GroupTrack::bounds() const
{
    Box box{m_points.front(), m_points.front()};
    for (const Vec2 point : m_points)
        box = travels() ? box.including(point) : box;
    return box;
}

int64_t GroupTrack::arrivalsBy(double clock) const
{
    const auto trips = travels() ? int64_t(std::min((clock + 1e-9) / m_tripSeconds, 1e14)) : 0;
    return m_repeat == PathRepeat::Once   ? std::min<int64_t>(trips, 1)
           : m_repeat == PathRepeat::Loop ? trips
                                          : (trips + 1) / 2;
}

std::optional<double> GroupTrack::arrivalAfter(int64_t arrivals) const
{
    if (!travels() || (m_repeat == PathRepeat::Once && arrivals > 0))
        return std::nullopt;
    return m_tripSeconds *
           double(m_repeat == PathRepeat::BackAndForth ? 2 * arrivals + 1 : arrivals + 1);
}

} // namespace carom
