#pragma once

#include "core/base/StateHash.h"
#include "core/game/breakout/Loop.h"
#include "core/level/FieldObject.h"
#include "core/physics/BoxIndex.h"
#include "core/physics/Solid.h"

#include <memory>

namespace carom {

struct ObjectState {
    Vec2 position{};
    int damage = 0;       ///< Hits taken.
    bool present = true;  ///< A broken floater is not, but keeps to its path.
    double travelled = 0; ///< Along its path, in this lap.
    double returnsAt = 0; ///< While broken: the earliest time at which it is back.
    int leg = 0;          ///< Of its path.
    bool hidden = false;  ///< By its level or a trigger. Then it is not present either.
    bool stopped = false;
    bool beaten = false; ///< It has been broken at least once.

    bool operator==(const ObjectState&) const = default;
};

struct ObjectImpact {
    Impact impact;
    int index;
};

/// The floaters, barriers, zones and portals of a running game. Copies share what never changes.
class ObjectField {
public:
    /// `watched` are the indexes of the zones whose entering matters to a trigger.
    ObjectField(std::span<const FieldObject> objects, Vec2 fieldSize,
                std::span<const int> watched = {});

    bool empty() const { return m_states.empty(); }
    bool hasZones() const { return m_layout && m_layout->hasZones; }
    std::span<const ObjectState> states() const { return m_states; }
    const FieldObject& info(int index) const { return m_layout->entries[index].info; }
    Solid solid(int index) const;
    /// How far it goes in a tick if nothing stops it; 0 unless it is a floater with a path.
    double stride(int index) const
    {
        return m_states[index].stopped ? 0 : m_layout->entries[index].stride;
    }
    /// Needed floaters that have yet to be broken.
    int neededLeft() const { return m_neededLeft; }

    /// The first floater or barrier in the way.
    std::optional<ObjectImpact> firstImpact(const Sweep& sweep, bool withMovers = true) const;
    /// The indexes of those with a stride.
    std::span<const int> movers() const
    {
        return m_layout ? std::span<const int>(m_layout->movers) : std::span<const int>();
    }
    /// The share of the sweep that is clear of all that stands still: from either side of a
    /// barrier, and whether a floater is broken or not. Without `mayLeave`, none of it is if it
    /// starts in one.
    double shareClearOfFixtures(const Sweep& sweep, bool mayLeave) const;
    /// The share of the sweep in which the answer of `zoneAt` stays the same for all of its disc.
    double shareInSameZone(const Sweep& sweep, int current, double grip) const;
    /// The smallest zone that holds the point, or -1. The zone `current` reaches further by `grip`.
    int zoneAt(Vec2 point, int current, double grip) const;

    /// The portals that lead somewhere, and the watched zones.
    std::span<const int> gates() const
    {
        return m_layout ? std::span<const int>(m_layout->gates) : std::span<const int>();
    }
    /// Of a portal; else, or if it has none, -1.
    int exitOf(int index) const { return m_layout->entries[index].exit; }
    /// The share of the sweep in which no part of its disc is in a portal, or on a watched zone's
    /// edge.
    double shareClearOfGates(const Sweep& sweep) const;

    /// Puts a moving floater so far along its path.
    void moveTo(int index, double travelled)
    {
        const Loop& loop = m_layout->entries[index].loop;
        m_states[index].travelled = loop.withinLap(travelled);
        m_states[index].position = loop.pointAt(travelled, m_states[index].leg);
    }
    /// Where an object will be, if nothing stops it.
    Vec2 positionAfter(int index, double seconds) const;
    /// Takes every floater as far as it goes in so many ticks if nothing stops it.
    void travel(int ticks);
    /// When the first broken floater is due back.
    double nextReturn() const;
    /// Damages a breakable floater, and says whether that broke it.
    bool hit(int index, double time);
    void respawn(int index) { m_states[index].present = true; }
    /// Breaks any object for good, and says whether it was whole.
    bool destroy(int index);
    /// One that is shown is due back at once, unless it is broken.
    void hide(int index, bool hidden);
    void stop(int index, bool stopped) { m_states[index].stopped = stopped; }

    void addTo(StateHash& hash) const;
    bool operator==(const ObjectField& other) const;

private:
    struct Layout {
        struct Entry {
            Solid solid; ///< At its start.
            double stride;
            Loop loop;
            FieldObject info;
            int exit;
        };

        std::vector<Entry> entries;
        BoxIndex index; ///< Of everywhere that each object ever is.
        bool hasZones;
        bool hasFixtures; ///< Floaters or barriers that stand still.
        std::vector<int> movers;
        std::vector<int> gates;
    };

    void markBeaten(int index);

    std::shared_ptr<const Layout> m_layout;
    std::vector<ObjectState> m_states;
    int m_neededLeft = 0;
};

/// The share of the sweep before its disc touches the circle's line, from inside or outside.
double shareOffCircle(const Sweep& sweep, Vec2 centre, double radius);

} // namespace carom
