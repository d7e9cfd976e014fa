#include "core/checks/breakout/reach/GroupSweep.h"

#include "core/physics/GroupShape.h"

namespace carom {

std::optional<GroupSweep> GroupSweep::of(const Level& level, const BrickGroup& group,
                                         const Settings& settings)
{
    const bool moves = group.moving || anyActionIs(level.triggers, ActionType::Start, group.id);
    const GroupShape shape(group, settings);
    const GroupTrack track(group);
    const Box brick = shape.brick();
    std::optional<Box> box;
    double reach = 0;
    for (int index = 0; index < std::ssize(group.layout.tiles()); ++index) {
        if (group.layout.tiles()[index] == noTile)
            continue;
        const Placement cell = shape.placementOf(group.layout.cellAt(index));
        for (const Vec2 corner :
             {brick.low, brick.high, {brick.low.x, brick.high.y}, {brick.high.x, brick.low.y}}) {
            const Vec2 point = cell.toField(corner);
            box = box.value_or(Box{point, point}).including(point);
            reach = std::max(reach, length(point));
        }
    }
    if (!box)
        return std::nullopt;
    const Frame frame = track.frameAt(0);
    const auto places = track.points().first(moves && track.travels() ? track.points().size() : 1);
    return GroupSweep{(moves && group.spin != 0) || shape.isRing()
                          ? Solid{.rounding = reach}
                          : Solid{frame.toField(box->centre()), box->size() / 2.0, frame},
                      {places.begin(), places.end()}};
}

Box GroupSweep::bounds() const
{
    Box way{places.front(), places.front()};
    for (const Vec2 place : places)
        way = way.including(place);
    return {way.low + outline.bounds().low, way.high + outline.bounds().high};
}

} // namespace carom
