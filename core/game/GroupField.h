#pragma once

#include "core/game/Ball.h"
#include "core/game/BrickWall.h"
#include "core/game/Input.h"
#include "core/physics/BoxIndex.h"
#include "core/physics/GroupShape.h"
#include "core/physics/GroupTrack.h"

namespace carom {

/// A ball's straight move, and when it is made.
struct TimedSweep {
    Sweep sweep;
    double start = 0;
    double seconds = 0;
};

struct GroupImpact {
    Impact impact;
    int index; ///< In the wall.
    int group;
    Vec2 centre; ///< Of the ball as it touches.
};

/// Where the groups of a running game are. That follows from their clocks, so a tick moves none of
/// them: a group is placed only when a ball comes near. Copies share what never changes.
class GroupField {
public:
    GroupField(std::span<const BrickGroup> groups, const Settings& settings);

    bool empty() const { return m_states.empty(); }
    int size() const { return int(m_states.size()); }
    const BrickGroup& info(int group) const { return m_layout->entries[group].info; }
    const GroupShape& shape(int group) const { return m_layout->entries[group].shape; }
    const GroupTrack& track(int group) const { return m_layout->entries[group].track; }
    /// Holds everywhere that it ever is.
    const Box& sweptBounds(int group) const { return m_layout->entries[group].swept; }

    bool shown(int group) const { return m_states[group].shown; }
    bool running(int group) const { return m_states[group].running; }
    /// At that time of the game, unless it is started or stopped before.
    double clockAt(int group, double time) const
    {
        const State& state = m_states[group];
        const double counted = double(state.ticks) / ticksPerSecond;
        return state.running ? time - counted : counted;
    }
    bool moves(int group, double time) const
    {
        return running(group) && track(group).movesAt(clockAt(group, time));
    }
    Placement placementAt(int group, double time) const
    {
        return track(group).placementAt(clockAt(group, time));
    }
    /// Of whatever part of the group is at that point.
    Vec2 velocityAt(int group, double time, Vec2 point) const;
    /// No part of it moves faster.
    double topSpeed(int group) const
    {
        return running(group) ? m_layout->entries[group].fastest : 0;
    }

    void show(int group, bool shown) { m_states[group].shown = shown; }
    void run(int group, bool running, int64_t tick);

    /// Seen from a group that turns, the ball flies a curve. It is swept along chords of that.
    struct Precision {
        double stray = 1e-5;
        int mostChords = 256;
    };

    /// The first brick in the ball's way, among those for whose index `isSolid` holds.
    template <typename IsSolid>
    std::optional<GroupImpact> firstImpactWhere(const BrickWall& wall, const TimedSweep& way,
                                                const GroupSet& passed, Precision precision,
                                                IsSolid isSolid) const;
    std::optional<GroupImpact> firstImpact(const BrickWall& wall, const TimedSweep& way,
                                           const GroupSet& passed) const;
    /// A quick look. If it says no, `firstImpact` and `nearestBrick` have to tell.
    bool areSurelyClear(const BrickWall& wall, const TimedSweep& way) const;
    /// No group can touch the ball before this share of its way.
    double shareSurelyClear(const BrickWall& wall, const TimedSweep& way) const;

    /// Of the group's bricks within `reach` of the point.
    std::optional<Separation> nearestBrick(const BrickWall& wall, int group, Vec2 point,
                                           double reach, double time) const;
    /// Whether a ball there would be partly inside a brick.
    bool overlaps(const BrickWall& wall, Vec2 centre, double radius, double time) const;

    /// Calls `visit(group)` for each that is shown, has bricks and may ever reach into the box.
    template <typename Visit>
    void visitNear(const BrickWall& wall, const Box& box, Visit visit) const
    {
        if (empty())
            return;
        m_layout->index.visitNear(box, [&](int group) {
            if (shown(group) && wall.bricksLeftIn(group) > 0)
                visit(group);
        });
    }

    void addTo(StateHash& hash) const;
    bool operator==(const GroupField& other) const;

private:
    struct State {
        bool shown;
        bool running;
        int64_t ticks = 0; ///< While it runs, those that it has stood still; else those it has run.

        bool operator==(const State&) const = default;
    };

    struct Layout {
        struct Entry {
            GroupShape shape;
            GroupTrack track;
            double fastest;
            Box swept;
            BrickGroup info;
        };

        std::vector<Entry> entries;
        BoxIndex index;
    };

    /// A ball's way in a group's own axes: its chord, and how far it may stray from that.
    struct Approach {
        Sweep chord;
        double byTurning = 0; ///< Falls with the square of the chord's length,
        double byCorners = 0; ///< and this with the length.
    };

    /// Nothing if the ball comes near none of its bricks.
    std::optional<Approach> approach(const BrickWall& wall, int group, const TimedSweep& way) const;

    std::shared_ptr<const Layout> m_layout;
    std::vector<State> m_states;
};

template <typename IsSolid>
std::optional<GroupImpact>
GroupField::firstImpactWhere(const BrickWall& wall, const TimedSweep& way, const GroupSet& passed,
                             Precision precision, IsSolid isSolid) const
{
    std::optional<GroupImpact> first;
    visitNear(wall, way.sweep.bounds().grown(deepOverlap), [&](int group) {
        const auto near = passed[group] ? std::nullopt : approach(wall, group, way);
        if (!near)
            return;
        const int chords = 1 + int(std::min(std::sqrt(near->byTurning / precision.stray) +
                                                near->byCorners / precision.stray,
                                            precision.mostChords - 1.0));
        const auto placed = [&](double share) {
            return placementAt(group, way.start + way.seconds * share);
        };
        const GroupShape& cells = shape(group);
        Sweep chord = near->chord;
        for (int done = 0; done < chords && (!first || done < first->impact.fraction * chords);
             ++done) {
            const double end = double(done + 1) / chords;
            if (chords > 1)
                chord.move =
                    placed(end).toLocal(way.sweep.from + way.sweep.move * end) - chord.from;
            cells.visitAlong(chord, [&](Cell cell) {
                const int index = wall.indexOf(group, cell);
                if (wall.allTiles()[index] == noTile || !isSolid(index))
                    return;
                const Placement own = cells.placementOf(cell);
                const auto met = BrickOutline{cells.brick(), wall.kindAt(index).shape}.impactOf(
                    {own.toLocal(chord.from), own.frame.toLocal(chord.move), chord.radius});
                if (!met)
                    return;
                Impact impact{(done + met->fraction) / chords, {}, met->onCorner};
                if (first && first->impact.rank() <= impact.rank())
                    return;
                const Placement then = placed(impact.fraction);
                impact.normal = then.frame.toField(own.frame.toField(met->normal));
                first = {impact, index, group,
                         then.toField(chord.from + chord.move * met->fraction)};
            });
            chord.from += chord.move;
        }
    });
    return first;
}

} // namespace carom
