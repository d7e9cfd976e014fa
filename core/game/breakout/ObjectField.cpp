#include "core/game/breakout/ObjectField.h"

#include "core/game/Input.h"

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

ObjectField::ObjectField(std::span<const FieldObject> objects, Vec2 fieldSize,
                         std::span<const int> watched)
{
    if (objects.empty())
        return;
    std::vector<Layout::Entry> entries;
    std::vector<Box> boxes;
    std::vector<int> movers;
    std::vector<int> gates(watched.begin(), watched.end());
    for (const FieldObject& object : objects) {
        const Solid solid = solidOf(object);
        Loop loop(object.position(), object.path);
        const bool moves = object.type == ObjectType::Floater && loop.length() > 0;
        boxes.push_back(moves ? loop.bounds().grown(object.radius) : solid.bounds());
        const auto exit =
            std::ranges::find_if(objects.first(object.to.empty() ? 0 : objects.size()),
                                 [&](const FieldObject& other) {
                                     return other.type == ObjectType::Portal &&
                                            other.id == object.to && &other != &object;
                                 }) -
            objects.begin();
        const bool leads =
            object.type == ObjectType::Portal && !object.to.empty() && exit < std::ssize(objects);
        entries.push_back({solid, moves ? object.speed * tickSeconds : 0, std::move(loop), object,
                           leads ? int(exit) : -1});
        if (entries.back().stride > 0)
            movers.push_back(int(m_states.size()));
        if (leads)
            gates.push_back(int(m_states.size()));
        m_states.push_back({.position = object.position(),
                            .present = object.shown,
                            .hidden = !object.shown,
                            .stopped = !object.moving});
        m_neededLeft += object.needed ? 1 : 0;
    }
    const bool hasZones = std::ranges::count(objects, ObjectType::Zone, &FieldObject::type) > 0;
    const bool hasFixtures =
        std::ranges::count_if(objects, &FieldObject::isSolid) > std::ssize(movers);
    m_layout = std::make_shared<const Layout>(Layout{std::move(entries),
                                                     {boxes, fieldSize},
                                                     hasZones,
                                                     hasFixtures,
                                                     std::move(movers),
                                                     std::move(gates)});
}

Solid ObjectField::solid(int index) const
{
    Solid solid = m_layout->entries[index].solid;
    solid.centre = m_states[index].position;
    return solid;
}

std::optional<ObjectImpact> ObjectField::firstImpact(const Sweep& sweep, bool withMovers) const
{
    std::optional<ObjectImpact> first;
    if (!m_layout->hasFixtures && (!withMovers || m_layout->movers.empty()))
        return first;
    const Box reach = sweep.bounds().grown(deepOverlap);
    m_layout->index.visitNear(reach, [&](int index) {
        const FieldObject& object = info(index);
        if (!object.isSolid() || !m_states[index].present)
            return;
        // The index knows only a floater's whole round.
        const Vec2 place = m_states[index].position;
        if (m_layout->entries[index].stride > 0 &&
            !(withMovers && Box{place, place}.grown(object.radius).overlaps(reach)))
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

double ObjectField::shareClearOfFixtures(const Sweep& sweep, bool mayLeave) const
{
    double share = 1;
    if (!m_layout->hasFixtures)
        return share;
    m_layout->index.visitNear(sweep.bounds(), [&](int index) {
        const Layout::Entry& entry = m_layout->entries[index];
        if (!entry.info.isSolid() || entry.stride > 0)
            return;
        if (!mayLeave && entry.solid.separation(sweep.from).distance < sweep.radius)
            share = 0;
        else if (const auto impact = entry.solid.impactOf(sweep))
            share = std::min(share, impact->fraction);
    });
    return share;
}

double ObjectField::shareInSameZone(const Sweep& sweep, int current, double grip) const
{
    double share = 1;
    if (!m_layout->hasZones)
        return share;
    m_layout->index.visitNear(sweep.bounds().grown(grip), [&](int index) {
        if (const FieldObject& zone = info(index); zone.type == ObjectType::Zone)
            share = std::min(share, shareOffCircle(sweep, zone.position(),
                                                   zone.radius + (index == current ? grip : 0)));
    });
    return share;
}

int ObjectField::zoneAt(Vec2 point, int current, double grip) const
{
    int zone = -1;
    if (!m_layout->hasZones)
        return zone;
    m_layout->index.visitNear(Box{point, point}.grown(grip), [&](int index) {
        const FieldObject& object = info(index);
        if (object.type == ObjectType::Zone && m_states[index].present &&
            distance(point, object.position()) < object.radius + (index == current ? grip : 0) &&
            (zone < 0 || object.radius < info(zone).radius))
            zone = index;
    });
    return zone;
}

void ObjectField::travel(int ticks)
{
    for (const int index : movers()) {
        if (m_states[index].stopped)
            continue;
        const Layout::Entry& entry = m_layout->entries[index];
        double travelled = m_states[index].travelled + entry.stride;
        const bool sameLap = travelled + entry.stride * (ticks + 1) < entry.loop.length();
        for (int tick = 1; tick < ticks; ++tick)
            travelled = (sameLap ? travelled : entry.loop.withinLap(travelled)) + entry.stride;
        moveTo(index, travelled);
    }
}

Vec2 ObjectField::positionAfter(int index, double seconds) const
{
    const ObjectState& state = m_states[index];
    return stride(index) > 0 ? m_layout->entries[index].loop.pointAt(
                                   state.travelled + stride(index) * seconds * ticksPerSecond)
                             : state.position;
}

double ObjectField::nextReturn() const
{
    double first = std::numeric_limits<double>::infinity();
    for (const ObjectState& state : m_states)
        first = state.present || state.hidden ? first : std::min(first, state.returnsAt);
    return first;
}

bool ObjectField::hit(int index, double time)
{
    const FieldObject& object = info(index);
    ObjectState& state = m_states[index];
    if (object.type != ObjectType::Floater || object.hits == 0 || ++state.damage < object.hits)
        return false;
    markBeaten(index);
    state.damage = 0;
    state.present = false;
    state.returnsAt = object.respawnSeconds > 0 ? time + object.respawnSeconds
                                                : std::numeric_limits<double>::infinity();
    return true;
}

bool ObjectField::destroy(int index)
{
    ObjectState& state = m_states[index];
    const bool whole = state.present || state.returnsAt == 0;
    markBeaten(index);
    state.damage = 0;
    state.present = false;
    state.returnsAt = std::numeric_limits<double>::infinity();
    return whole;
}

void ObjectField::hide(int index, bool hidden)
{
    ObjectState& state = m_states[index];
    state.hidden = hidden;
    if (hidden && std::exchange(state.present, false))
        state.returnsAt = 0;
}

void ObjectField::markBeaten(int index)
{
    if (!std::exchange(m_states[index].beaten, true) && info(index).needed)
        --m_neededLeft;
}

double ObjectField::shareClearOfGates(const Sweep& sweep) const
{
    double share = 1;
    for (const int index : gates()) {
        const FieldObject& gate = info(index);
        if (gate.type == ObjectType::Portal && distance(sweep.from, gate.position()) < gate.radius)
            return 0;
        share = std::min(share, shareOffCircle(sweep, gate.position(), gate.radius));
    }
    return share;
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
    for (const ObjectState& state : m_states) {
        hash.add(state.position, state.damage, state.present, state.travelled, state.returnsAt);
        if (state.hidden || state.stopped)
            hash.add(state.hidden, state.stopped);
    }
}

double shareOffCircle(const Sweep& sweep, Vec2 centre, double radius)
{
    const Vec2 offset = sweep.from - centre;
    const double away = length(offset);
    if (std::abs(away - radius) <= sweep.radius)
        return 0;
    const double side = away < radius ? -1 : 1;
    const double reach = radius + side * sweep.radius;
    const double square = dot(sweep.move, sweep.move);
    const double approach = -dot(offset, sweep.move);
    const double spread = approach * approach - square * (away - reach) * (away + reach);
    if (square == 0 || spread < 0 || (side > 0 && approach <= 0))
        return 1;
    return std::clamp((approach - side * std::sqrt(spread)) / square, 0.0, 1.0);
}

} // namespace carom
