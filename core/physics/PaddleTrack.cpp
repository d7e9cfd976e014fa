#include "core/physics/PaddleTrack.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace carom {
namespace {

// These slopes make the spline monotone between points (Fritsch and Butland, 1984). They take the
// stretches on both sides of a point, or the two next to an end.

double innerSlope(Vec2 before, Vec2 after)
{
    if (before.y * after.y <= 0)
        return 0;
    const double first = before.x + 2 * after.x;
    const double second = 2 * before.x + after.x;
    return (first + second) / (first * before.x / before.y + second * after.x / after.y);
}

double endSlope(Vec2 near, Vec2 far)
{
    const double chord = near.y / near.x;
    const double slope = chord + (chord - far.y / far.x) * near.x / (near.x + far.x);
    return std::clamp(slope, std::min(0.0, 3 * chord), std::max(0.0, 3 * chord));
}

} // namespace

PaddleTrack::PaddleTrack(const Path& path, double flatY)
    : m_flatY(path.empty() ? flatY : path.front().at.y)
{
    std::vector<Knot> knots;
    for (const PathPoint& point : path) {
        if (knots.empty() || point.at.x > knots.back().at.x + 1e-9)
            knots.push_back({point.at, 0});
    }
    if (std::ranges::all_of(knots, [&](const Knot& knot) { return knot.at.y == m_flatY; }))
        return;

    const int last = int(knots.size()) - 2;
    const auto stretch = [&](int index) {
        index = std::clamp(index, 0, last);
        return knots[index + 1].at - knots[index].at;
    };
    for (int index = 1; index <= last; ++index)
        knots[index].slope = innerSlope(stretch(index - 1), stretch(index));
    knots.front().slope = endSlope(stretch(0), stretch(1));
    knots.back().slope = endSlope(stretch(last), stretch(last - 1));
    m_knots = Shared(std::move(knots));

    double steepest = 0;
    const Knot* before = nullptr;
    for (const Knot& knot : *m_knots) {
        m_lowest = std::min(m_lowest, knot.at.y);
        m_highest = std::max(m_highest, knot.at.y);
        steepest = std::max(steepest, std::abs(knot.slope));
        // Between two points the slope is a parabola, which lies within its control points.
        if (const Knot* from = std::exchange(before, &knot)) {
            const double chord = (knot.at.y - from->at.y) / (knot.at.x - from->at.x);
            steepest = std::max(steepest, std::abs(3 * chord - from->slope - knot.slope));
        }
    }
    m_mostTilt = steepest / std::sqrt(1 + steepest * steepest);
}

double PaddleTrack::heightAt(double x) const
{
    return flat() ? m_flatY : pointAt(x).at.y;
}

Vec2 PaddleTrack::normalAt(double x) const
{
    return flat() ? up : normalize(Vec2(0 - pointAt(x).slope, 1));
}

std::pair<double, Vec2> PaddleTrack::heightAndNormalAt(double x) const
{
    if (flat())
        return {m_flatY, up};
    const Knot point = pointAt(x);
    return {point.at.y, normalize(Vec2(0 - point.slope, 1))};
}

double PaddleTrack::sweptTop(Vec2 size, double from, double to) const
{
    const double top = sweptHeights(size).high;
    if (flat())
        return top;
    double highest = std::max(heightAt(from), heightAt(to));
    for (const Knot& knot : *m_knots)
        highest = knot.at.x > from && knot.at.x < to ? std::max(highest, knot.at.y) : highest;
    return highest + (top - m_highest);
}

PaddleTrack::Knot PaddleTrack::pointAt(double x) const
{
    // Most tracks have a handful of points.
    constexpr size_t few = 8;
    const auto isPast = [x](const Knot& knot) { return x < knot.at.x; };
    const auto next = m_knots->size() <= few
                          ? std::ranges::find_if(*m_knots, isPast)
                          : std::ranges::partition_point(*m_knots, std::not_fn(isPast));
    if (next == m_knots->begin() || next == m_knots->end()) {
        const Knot& end = next == m_knots->begin() ? m_knots->front() : m_knots->back();
        return {{x, end.at.y}, end.slope * std::max(0.0, 1 - std::abs(x - end.at.x))};
    }

    const Knot& from = *(next - 1);
    const Vec2 stretch = next->at - from.at;
    const double chord = stretch.y / stretch.x;
    const double square = 3 * chord - 2 * from.slope - next->slope;
    const double cube = from.slope + next->slope - 2 * chord;
    const double t = (x - from.at.x) / stretch.x;
    return {{x, from.at.y + stretch.x * t * (from.slope + t * (square + t * cube))},
            from.slope + t * (2 * square + 3 * t * cube)};
}

} // namespace carom
