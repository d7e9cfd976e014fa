#include "core/checks/breakout/reach/FreeSpace.h"

#include "core/checks/breakout/reach/StripMap.h"

#include <set>

namespace carom {
namespace {

/// From one group of the free space to another, through a one-sided barrier.
struct Passage {
    int from;
    int to;
    int barrier;

    auto operator<=>(const Passage&) const = default;
};

std::set<Passage> passagesOf(StripMap& space, const Level& level, double radius)
{
    std::set<Passage> passages;
    for (int index = 0; index < std::ssize(level.objects); ++index) {
        const FieldObject& gate = level.objects[index];
        if (gate.type != ObjectType::Barrier || !gate.oneSided)
            continue;
        const Vec2 half = gate.halfSpan();
        const Vec2 through = -rightOf(normalize(half)) * (1.01 * radius);
        const int tries = int(std::clamp(4 * gate.length / radius, 2.0, 2048.0));
        for (int tried = 0; tried <= tries; ++tried) {
            const Vec2 point = gate.position() + half * (2.0 * tried / tries - 1);
            const auto from = space.groupAt(point - through);
            if (const auto to = space.groupAt(point + through); from && to && *from != *to)
                passages.insert({*from, *to, index});
        }
    }
    return passages;
}

/// Whether a ball that can touch those cells may win the level, or be lost.
bool endsTheBall(const Pack& pack, const Level& level, const CellFlags& touched)
{
    bool clears = true;
    for (size_t cell = 0; cell < touched.size(); ++cell) {
        const Tile tile = level.layout.tiles()[cell];
        if (tile != noTile && touched[cell] != 0 &&
            (pack.kind(tile).goal || pack.kind(tile).deadly))
            return true;
        clears = clears && (tile == noTile || touched[cell] != 0 || !pack.kind(tile).breakable());
    }
    return clears;
}

/// Those, and all that the passages lead to from them, taken from their end `here` to `there`.
std::set<int> groupsJoined(std::set<int> groups, const std::set<Passage>& passages,
                           int Passage::*here, int Passage::*there)
{
    for (size_t known = 0; std::exchange(known, groups.size()) != groups.size();) {
        for (const Passage& passage : passages) {
            if (groups.contains(passage.*here))
                groups.insert(passage.*there);
        }
    }
    return groups;
}

} // namespace

CellFlags touchableCells(const Pack& pack, const Level& level, const Rover& rover,
                         const StopToken& stop)
{
    StripMap space(pack, level, rover, StripMap::Gates::Open);
    return space.explore(stop) ? space.touchedFrom(StripMap::served, stop)
                               : CellFlags(level.layout.tiles().size());
}

std::vector<bool> touchableBoxes(const Pack& pack, const Level& level, const Rover& rover,
                                 std::span<const Box> boxes, const StopToken& stop)
{
    StripMap space(pack, level, rover, StripMap::Gates::Open);
    const bool explored = space.explore(stop);
    std::vector<bool> touched;
    for (const Box& box : boxes)
        touched.push_back(!explored ||
                          space.isServedIn(box.grown(rover.radius + StripMap::margin)));
    return touched;
}

std::vector<int> gatesToPockets(const Pack& pack, const Level& level, const Rover& rover,
                                const StopToken& stop)
{
    StripMap space(pack, level, rover, StripMap::Gates::Shut);
    if (!space.explore(stop))
        return {};
    const std::set<Passage> passages = passagesOf(space, level, rover.radius);
    const std::set<int> entered =
        groupsJoined({StripMap::served}, passages, &Passage::from, &Passage::to);
    std::set<int> ends{StripMap::served};
    for (const int group : entered) {
        if (group != StripMap::served && !stop.stop_requested() &&
            endsTheBall(pack, level, space.touchedFrom(group, stop)))
            ends.insert(group);
    }
    const std::set<int> left = groupsJoined(ends, passages, &Passage::to, &Passage::from);
    std::set<int> gates;
    for (const auto& [from, to, barrier] : passages) {
        if (entered.contains(from) && left.contains(from) && !left.contains(to))
            gates.insert(barrier);
    }
    return {gates.begin(), gates.end()};
}

} // namespace carom
