#include "core/game/GroupField.h"

namespace carom {

GroupField::GroupField(std::span<const BrickGroup> groups, const Settings& settings)
{
    if (groups.empty())
        return;
    std::vector<Layout::Entry> entries;
    std::vector<Box> boxes;
    for (const BrickGroup& group : groups) {
        const GroupShape cells(group, settings);
        const GroupTrack way(group);
        const Box own =
            group.spin != 0 || cells.isRing()
                ? Box{}.grown(cells.reach())
                : Solid{{}, cells.lattice().bounds().size() / 2.0, way.frameAt(0)}.bounds();
        boxes.push_back({way.bounds().low + own.low, way.bounds().high + own.high});
        entries.push_back({cells, way, way.topSpeed() + std::abs(way.turnRate()) * cells.reach(),
                           boxes.back(), group});
        m_states.push_back({group.shown, group.moving});
    }
    m_layout = std::make_shared<const Layout>(
        Layout{std::move(entries), {boxes, {settings.field.width, settings.field.height}}});
}

Vec2 GroupField::velocityAt(int group, double time, Vec2 point) const
{
    if (!running(group))
        return {};
    const GroupTrack::Progress progress = track(group).progressAt(clockAt(group, time));
    return progress.velocity - rightOf(point - progress.centre) * track(group).turnRate();
}

void GroupField::run(int group, bool running, int64_t tick)
{
    if (State& state = m_states[group]; std::exchange(state.running, running) != running)
        state.ticks = tick - state.ticks;
}

std::optional<GroupField::Approach> GroupField::approach(const BrickWall& wall, int group,
                                                         const TimedSweep& way) const
{
    const auto& [sweep, start, seconds] = way;
    const GroupShape& cells = shape(group);
    const GroupTrack& route = track(group);
    const double clock = clockAt(group, start);
    const double span = running(group) ? seconds : 0;
    const double moved = std::abs(sweep.move.x) + std::abs(sweep.move.y) + route.topSpeed() * span;

    const GroupTrack::Progress before = route.progressAt(clock);
    const Vec2 offset = sweep.from - before.centre;
    const double slack = sweep.radius + deepOverlap + moved;
    if (const double far = cells.reach() + slack; dot(offset, offset) > far * far)
        return std::nullopt;
    if (cells.isRing() && cells.gapTo(offset) > slack)
        return std::nullopt;
    const double turn = std::abs(route.turnRate()) * span;
    const Vec2 from = route.frameAt(clock).toLocal(offset);
    if (cells.gapTo(from) > slack + turn * cells.reach())
        return std::nullopt;

    const GroupTrack::Progress after = route.progressAt(clock + span);
    const Vec2 to = route.frameAt(clock + span).toLocal(sweep.from + sweep.move - after.centre);
    const bool zigzags = after.stretch > before.stretch + 1 || 8 * span > route.tripSeconds();
    const Approach near{{from, to - from, sweep.radius},
                        turn * (turn * (length(offset) + moved) + 2 * moved) / 8,
                        zigzags ? route.topSpeed() * span
                                : distance(before.velocity, after.velocity) * span / 4};
    // However far it strays, it gets no further than this from its start.
    const double stray = std::min(near.byTurning + near.byCorners, 2 * (length(offset) + moved));
    bool anyBrick = false;
    cells.visitAlong({from, to - from, sweep.radius + deepOverlap + stray}, [&](Cell cell) {
        anyBrick = anyBrick || wall.allTiles()[wall.indexOf(group, cell)] != noTile;
    });
    return anyBrick ? std::optional(near) : std::nullopt;
}

std::optional<GroupImpact> GroupField::firstImpact(const BrickWall& wall, const TimedSweep& way,
                                                   const GroupSet& passed) const
{
    return firstImpactWhere(wall, way, passed, {}, [](int /*index*/) { return true; });
}

bool GroupField::areSurelyClear(const BrickWall& wall, const TimedSweep& way) const
{
    bool clear = true;
    visitNear(wall, way.sweep.bounds().grown(deepOverlap),
              [&](int group) { clear = clear && !approach(wall, group, way); });
    return clear;
}

double GroupField::shareSurelyClear(const BrickWall& wall, const TimedSweep& way) const
{
    const Sweep& sweep = way.sweep;
    double share = 1;
    visitNear(wall, sweep.bounds(), [&](int group) {
        const Box& swept = sweptBounds(group);
        double outside = 0;
        if (distanceTo(swept, sweep.from) > sweep.radius) {
            const auto entry = sweepBox(sweep, swept);
            outside = entry ? entry->fraction : 1;
        }
        if (outside >= share)
            return;
        // A ring fills the same band however it turns.
        const GroupShape& cells = shape(group);
        const double speed =
            running(group) && cells.isRing() ? track(group).topSpeed() : topSpeed(group);
        const double gap =
            cells.gapTo(placementAt(group, way.start).toLocal(sweep.from)) - sweep.radius;
        const double closing = length(sweep.move) + speed * way.seconds;
        if (gap < share * closing || gap <= 0)
            share = std::max(outside, gap > 0 ? gap / closing : 0);
    });
    return share;
}

std::optional<Separation> GroupField::nearestBrick(const BrickWall& wall, int group, Vec2 point,
                                                   double reach, double time) const
{
    const GroupShape& cells = shape(group);
    const Placement placed = placementAt(group, time);
    const Vec2 local = placed.toLocal(point);
    std::optional<Separation> nearest;
    if (cells.gapTo(local) >= reach)
        return nearest;
    cells.visitAlong({local, {}, reach}, [&](Cell cell) {
        const int index = wall.indexOf(group, cell);
        if (wall.allTiles()[index] == noTile)
            return;
        const Placement own = cells.placementOf(cell);
        const auto [away, normal] =
            BrickOutline{cells.brick(), wall.kindAt(index).shape}.separation(own.toLocal(local));
        if (away < (nearest ? nearest->distance : reach))
            nearest = {away, placed.frame.toField(own.frame.toField(normal))};
    });
    return nearest;
}

bool GroupField::overlaps(const BrickWall& wall, Vec2 centre, double radius, double time) const
{
    bool found = false;
    visitNear(wall, Box{centre, centre}.grown(radius), [&](int group) {
        found = found || nearestBrick(wall, group, centre, radius - contactSlop, time);
    });
    return found;
}

void GroupField::addTo(StateHash& hash) const
{
    for (const State& state : m_states)
        hash.add(state.shown, state.running, state.ticks);
}

bool GroupField::operator==(const GroupField& other) const
{
    constexpr auto info = &Layout::Entry::info;
    return m_states == other.m_states &&
           (m_layout == other.m_layout ||
            std::ranges::equal(m_layout->entries, other.m_layout->entries, {}, info, info));
}

} // namespace carom
