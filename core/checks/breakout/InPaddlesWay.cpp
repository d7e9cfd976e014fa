#include "core/checks/Inspection.h"
#include "core/checks/breakout/reach/GroupSweep.h"
#include "core/game/breakout/Paddle.h"

namespace carom {
namespace {

/// So that what only touches the paddle is not in its way.
constexpr double tolerance = 1e-6;

/// Places that the paddle takes from wall to wall; on a level line they make one long box.
std::vector<Solid> paddlePlaces(const Settings& settings, const Path& path)
{
    const PaddleTrack track(path, settings.paddle.y);
    const double width = settings.field.width;
    Paddle paddle{.size =
                      Vec2(track.flat() ? width : settings.paddle.width, settings.paddle.height) -
                      tolerance};
    paddle.measureRoom(track, width);
    const double way = paddle.rightmost - paddle.leftmost;
    const int steps = int(std::clamp(8 * way / paddle.size.x, 0.0, 255.0)) + 1;
    std::vector<Solid> places;
    for (int step = track.flat() ? steps : 0; step <= steps; ++step) {
        paddle.placeOn(track, paddle.leftmost + way * step / steps);
        places.push_back(paddle.solid());
    }
    return places;
}

bool overlaps(const Solid& paddle, const Box& box)
{
    const Solid seenFromPaddle{paddle.frame.toLocal(box.centre() - paddle.centre), box.size() / 2.0,
                               paddle.frame};
    return paddle.bounds().overlaps(box) &&
           seenFromPaddle.bounds().overlaps({-paddle.halfSize, paddle.halfSize});
}

/// A barrier's line, or each leg of a floater's round.
std::vector<Sweep> sweepsOf(const FieldObject& object)
{
    if (object.type == ObjectType::Barrier)
        return {{object.position() - object.halfSpan(), 2.0 * object.halfSpan(), tolerance / 4}};
    std::vector<Sweep> legs;
    Vec2 from = object.position();
    for (size_t point = 0; point < object.path.size() && object.speed > 0; ++point) {
        legs.push_back({from, object.path[point].at - from, object.radius});
        from = object.path[point].at;
    }
    legs.push_back({from, object.position() - from, object.radius});
    return legs;
}

bool overlaps(const Solid& paddle, const Solid& outline)
{
    if (outline.rounding > 0)
        return paddle.separation(outline.centre).distance < outline.rounding;
    const Solid seen{outline.frame.toLocal(paddle.centre - outline.centre),
                     paddle.halfSize,
                     {outline.frame.toLocal(paddle.frame.normal)}};
    return overlaps(seen, Box{-outline.halfSize, outline.halfSize});
}

/// In steps that are short beside the group.
bool meetsAny(const GroupSweep& sweep, std::span<const Solid> paddles, const Box& swept)
{
    constexpr double mostSteps = 256;
    const Solid& outline = sweep.outline;
    const double step = outline.rounding + std::min(outline.halfSize.x, outline.halfSize.y);
    Vec2 from = sweep.places.front();
    for (const Vec2 to : sweep.places) {
        const int steps = 1 + int(std::min(distance(from, to) / step, mostSteps));
        for (int done = 1; done <= steps; ++done) {
            Solid placed = outline;
            placed.centre += from + (to - from) * (double(done) / steps);
            if (placed.bounds().overlaps(swept) &&
                std::ranges::any_of(paddles,
                                    [&](const Solid& paddle) { return overlaps(paddle, placed); }))
                return true;
        }
        from = to;
    }
    return false;
}

} // namespace

void checkInPaddlesWay(Inspection& inspection)
{
    if (!inspection.settings.paddle.enabled)
        return;
    const Level& level = inspection.level;
    const std::vector<Solid> places =
        paddlePlaces(inspection.settings, inspection.pack.paddlePathOf(level));
    const Lattice lattice = inspection.lattice();

    CellFlags inWay(level.layout.tiles().size());
    Box swept = places.front().bounds();
    for (const Solid& paddle : places) {
        if (inspection.stop.stop_requested())
            return;
        const Box bounds = paddle.bounds();
        swept = swept.including(bounds.low).including(bounds.high);
        const Cell first = lattice.cellAt({bounds.low.x, bounds.high.y});
        const Cell last = lattice.cellAt({bounds.high.x, bounds.low.y});
        for (int row = std::max(first.row, 0); row <= std::min(last.row, lattice.rows() - 1);
             ++row) {
            for (int column = std::max(first.column, 0);
                 column <= std::min(last.column, lattice.columns() - 1); ++column) {
                const int index = lattice.indexOf({column, row});
                if (inWay[index] == 0 && inspection.kindAt(index) &&
                    overlaps(paddle, lattice.brickBox({column, row})))
                    inWay[index] = 1;
            }
        }
    }
    const std::vector<Cell> cells =
        inspection.cellsWhere([&](int index) { return inWay[index] != 0; });
    inspection.reportCells("in-paddles-way", Severity::Warning,
                           CAROM_TR("bricks in the paddle's way: %1, from column %2, row %3"),
                           cells, erasing(cells));

    for (const BrickGroup& group : level.groups) {
        const auto sweep = GroupSweep::of(level, group, inspection.settings);
        if (sweep && !inspection.stop.stop_requested() && meetsAny(*sweep, places, swept))
            inspection.reportGroup("in-paddles-way", Severity::Warning,
                                   CAROM_TR("the group \"%1\" sweeps the paddle's way"), group);
    }

    const auto meetsPaddle = [&](const Sweep& leg) {
        const Box bounds = Box{leg.from, leg.from}.including(leg.from + leg.move).grown(leg.radius);
        return bounds.overlaps(swept) && std::ranges::any_of(places, [&](const Solid& paddle) {
                   return paddle.separation(leg.from).distance < leg.radius || paddle.impactOf(leg);
               });
    };
    for (int index = 0; index < std::ssize(level.objects) && !inspection.stop.stop_requested();
         ++index) {
        const FieldObject& object = level.objects[index];
        if (object.isSolid() && std::ranges::any_of(sweepsOf(object), meetsPaddle))
            inspection.reportObject("in-paddles-way", CAROM_TR("object %1 is in the paddle's way"),
                                    index);
    }
}

} // namespace carom
