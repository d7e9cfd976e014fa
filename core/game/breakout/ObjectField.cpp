#include "core/game/breakout/ObjectField.h"

#include "core/game/Input.h"
#include "core/game/breakout/Loop.h"
#include "core/physics/BoxIndex.h"

#include <limits>

namespace carom {
namespace {

Solid solidOf(const FieldObject& object)
{
    if (object.type != ObjectType::Barrier)
        return {.centre = object.position(), .rounding = object.radius};
    return {object.position(), {object.length / 2, 0}, {-rightOf(normalize(object.halfSpan()))}};
}

/// A one-sided barrier stops a ball that comes at its front, and not one that is on its way
/// through.
bool stopsAtFront(const Solid& barrier, const Sweep& sweep, const Impact& impact)
{
    return dot(impact.normal, barrier.frame.normal) > 0 &&
           barrier.separation(sweep.from).distance > sweep.radius - deepOverlap;
}

} // namespace

struct ObjectField::Layout {
    struct Entry {
        Solid solid; ///< At its start.
        double stride;
        Loop loop;
        FieldObject info;
    };

    std::vector<Entry> entries;
    BoxIndex index; ///< Of everywhere that each object ever is.
    bool hasZones;
};

ObjectField::ObjectField(std::span<const FieldObject> objects, Vec2 fieldSize)
{
    if (objects.empty())
        return;
    std::vector<Layout::Entry> entries;
    std::vector<Box> boxes;
    for (const FieldObject& object : objects) {
        const Solid solid = solidOf(object);
        Loop loop(object.position(), object.path);
        const bool moves = object.type == ObjectType::Floater && loop.length() > 0;
        boxes.push_back(moves ? loop.bounds().grown(object.radius) : solid.bounds());
        entries.push_back({solid, moves ? object.speed * tickSeconds : 0, std::move(loop), object});
        m_states.push_back({object.position()});
    }
    const bool hasZones = std::ranges::count(objects, ObjectType::Zone, &FieldObject::type) > 0;
    m_layout =
        std::make_shared<const Layout>(Layout{std::move(entries), {boxes, fieldSize}, hasZones});
}

const FieldObject& ObjectField::info(int index) const
{
    return m_layout->entries[index].info;
}

Solid ObjectField::solid(int index) const
{
    Solid solid = m_layout->entries[index].solid;
    solid.centre = m_states[index].position;
    return solid;
}

double ObjectField::stride(int index) const
{
    return m_layout->entries[index].stride;
}

std::optional<ObjectImpact> ObjectField::firstImpact(const Sweep& sweep) const
{
    std::optional<ObjectImpact> first;
    const Box reach = Box{sweep.from, sweep.from}.including(sweep.from + sweep.move);
    m_layout->index.visitNear(reach.grown(sweep.radius + deepOverlap), [&](int index) {
        const FieldObject& object = info(index);
        if (object.type == ObjectType::Zone || !m_states[index].present)
            return;
        const Solid shape = solid(index);
        const auto impact = shape.impactOf(sweep);
        if (!impact || (first && first->impact.rank() <= impact->rank()))
            return;
        if (object.type != ObjectType::Barrier || !object.oneSided ||
            stopsAtFront(shape, sweep, *impact))
            first = {*impact, index};
    });
    return first;
}

int ObjectField::zoneAt(Vec2 point, int current, double grip) const
{
    int zone = -1;
    if (!m_layout->hasZones)
        return zone;
    m_layout->index.visitNear(Box{point, point}.grown(grip), [&](int index) {
        const FieldObject& object = info(index);
        if (object.type == ObjectType::Zone &&
            distance(point, object.position()) < object.radius + (index == current ? grip : 0) &&
            (zone < 0 || object.radius < info(zone).radius))
            zone = index;
    });
    return zone;
}

void ObjectField::moveTo(int index, double travelled)
{
    const Loop& loop = m_layout->entries[index].loop;
    m_states[index].travelled = loop.withinLap(travelled);
    m_states[index].position = loop.pointAt(travelled);
}

bool ObjectField::hit(int index, double time)
{
    const FieldObject& object = info(index);
    ObjectState& state = m_states[index];
    if (object.type != ObjectType::Floater || object.hits == 0 || ++state.damage < object.hits)
        return false;
    state.damage = 0;
    state.present = false;
    state.returnsAt = object.respawnSeconds > 0 ? time + object.respawnSeconds
                                                : std::numeric_limits<double>::infinity();
    return true;
}

bool ObjectField::operator==(const ObjectField& other) const
{
    constexpr auto info = &Layout::Entry::info;
    return m_states == other.m_states &&
           (m_layout == other.m_layout ||
            std::ranges::equal(m_layout->entries, other.m_layout->entries, {}, info, info));
}

void ObjectField::addTo(StateHash& hash) const
{
    for (const ObjectState& state : m_states)
        hash.add(state.position, state.damage, state.present, state.travelled, state.returnsAt);
}

} // namespace carom
