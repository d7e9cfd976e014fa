#include "editor/handles/PartMarks.h"

#include "core/scene/Looks.h"

namespace carom {

void addDashes(Scene& scene, Vec2 from, Vec2 to, Rgba color)
{
    const int dashes = int(std::clamp(distance(from, to) / scene.board.size().x * 40, 1.0, 80.0));
    const Vec2 step = (to - from) / double(dashes);
    for (int dash = 0; dash < dashes; ++dash)
        addLines(scene, {from + step * (dash + 0.2), from + step * (dash + 0.8)}, color);
}

void addGroupOutline(Scene& scene, const GroupShape& shape, const Placement& placed, Rgba color,
                     double pixels)
{
    const size_t first = scene.strokes.size();
    if (shape.isRing()) {
        for (const double radius : {shape.radiusOf(0) - shape.brick().high.y, shape.reach()})
            scene.strokes.push_back(
                spot(Stroke::Style::Ring, placed.centre, color, std::max(radius, 0.0)));
    } else {
        addOutline(scene, placed, shape.lattice().bounds(), color, pixels);
    }
    for (Stroke& stroke : std::span(scene.strokes).subspan(first))
        stroke.lift = 0.5F;
}

void addPartsOutlines(Scene& scene, const Level& parts, const Settings& settings, Rgba color)
{
    for (const BrickGroup& group : parts.groups) {
        addGroupOutline(scene, {group, settings}, GroupTrack(group).placementAt(0), color, 1);
        addLines(scene, routeOf(group, group.repeat == PathRepeat::Loop), color, 0.5);
    }
    for (const FieldObject& object : parts.objects) {
        if (object.type == ObjectType::Barrier)
            addLines(scene,
                     {object.position() - object.halfSpan(), object.position() + object.halfSpan()},
                     color, 1);
        else
            scene.strokes.push_back(
                spot(Stroke::Style::Ring, object.position(), color, object.radius));
        addLines(scene, routeOf(object, !object.path.empty()), color, 0.5);
    }
}

void addSweptArea(Scene& scene, const Game& level, int group, Rgba color)
{
    constexpr int rows = 160;
    const GroupShape& shape = level.groups().shape(group);
    const GroupTrack& track = level.groups().track(group);
    const Box bounds = level.groups().sweptBounds(group);
    const bool round = shape.isRing() || track.turnRate() != 0;
    const double height = bounds.size().y / rows;
    if (!track.movesAt(0) || height <= 0)
        return;
    const Placement turned{{}, track.frameAt(0)};
    const Box box = shape.lattice().bounds();
    const std::array corners{turned.toField(box.low), turned.toField(Vec2(box.high.x, box.low.y)),
                             turned.toField(box.high), turned.toField(Vec2(box.low.x, box.high.y))};

    // It is shaded in level strips that do not overlap, so that the shade is even.
    for (int row = 0; row < rows; ++row) {
        const double y = bounds.low.y + (row + 0.5) * height;
        std::vector<Interval> spans;
        const auto points = track.points().first(track.travels() ? track.points().size() : 1);
        for (size_t leg = 0; leg < std::max<size_t>(points.size() - 1, 1); ++leg) {
            const Vec2 from = points[leg];
            const Vec2 to = points[std::min(leg + 1, points.size() - 1)];
            Interval span{HUGE_VAL, -HUGE_VAL};
            const auto include = [&](double x) {
                span = {std::min(span.low, x), std::max(span.high, x)};
            };
            const auto cross = [&](Vec2 a, Vec2 b) {
                if ((a.y < y) != (b.y < y))
                    include(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
            };
            for (const Vec2 end : {from, to}) {
                const double squared = shape.reach() * shape.reach() - (y - end.y) * (y - end.y);
                for (const double side : {-1.0, 1.0}) {
                    if (round && squared > 0)
                        include(end.x + side * std::sqrt(squared));
                }
                for (size_t corner = 0; !round && corner < corners.size(); ++corner)
                    cross(end + corners[corner], end + corners[(corner + 1) % corners.size()]);
            }
            const Vec2 aside = rightOf(directionOf(to - from, up)) * shape.reach();
            for (const Vec2 corner : round ? std::array{aside, -aside, aside, -aside} : corners)
                cross(from + corner, to + corner);
            if (span.low < span.high)
                spans.push_back(span);
        }
        std::ranges::sort(spans, {}, &Interval::low);
        for (size_t next = 0; next < spans.size();) {
            Interval span = spans[next++];
            for (; next < spans.size() && spans[next].low <= span.high; ++next)
                span.high = std::max(span.high, spans[next].high);
            scene.strokes.push_back({.from = {span.low, y},
                                     .to = {span.high, y},
                                     .color = color,
                                     .radius = height / 2,
                                     .lift = -0.48F});
        }
    }
}

PartList partAt(const Game& level, std::span<const FieldObject> objects, Vec2 point)
{
    const double slack = 0.25 * unitOf(level.settings());
    for (int group = level.groups().size() - 1; group >= 0; --group) {
        if (level.groups().nearestBrick(level.bricks(), group, point, slack, level.time()))
            return {{}, {group}};
    }
    std::optional<int> smallest;
    const auto sizeOf = [&](int index) {
        return objects[index].type == ObjectType::Barrier ? 0 : objects[index].radius;
    };
    for (int index = 0; index < std::ssize(objects); ++index) {
        const FieldObject& object = objects[index];
        const Vec2 span = object.type == ObjectType::Barrier ? object.halfSpan() : Vec2(0);
        const Vec2 offset = point - object.position();
        const double along =
            span == Vec2(0) ? 0 : std::clamp(dot(offset, span) / dot(span, span), -1.0, 1.0);
        if (length(offset - span * along) < sizeOf(index) + slack &&
            (!smallest || sizeOf(index) < sizeOf(*smallest)))
            smallest = index;
    }
    return smallest ? PartList{{*smallest}, {}} : PartList();
}

} // namespace carom
