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

inline Box boundsOf(const Sweep& sweep)
{
    const Vec2 to = sweep.from + sweep.move;
    return {glm::min(sweep.from, to) - sweep.radius, glm::max(sweep.from, to) + sweep.radius};
}

/// The share of the sweep before its disc touches the circle's line, from inside or outside.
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

/// A one-sided barrier stops a ball that comes at its front, and not one that is on its way
/// through.
bool stopsAtFront(const Solid& barrier, const Sweep& sweep, const Impact& impact)
{
    return dot(impact.normal, barrier.frame.normal) > 0 &&
           barrier.separation(sweep.from).distance > sweep.radius - deepOverlap;
}

} // namespace

ObjectField::ObjectField(std::span<const FieldObject> objects, Vec2 fieldSize)
{
    if (objects.empty())
        return;
    std::vector<Layout::Entry> entries;
    std::vector<Box> boxes;
    std::vector<int> movers;
    for (const FieldObject& object : objects) {
        const Solid solid = solidOf(object);
        Loop loop(object.position(), object.path);
        const bool moves = object.type == ObjectType::Floater && loop.length() > 0;
        boxes.push_back(moves ? loop.bounds().grown(object.radius) : solid.bounds());
        entries.push_back({solid, moves ? object.speed * tickSeconds : 0, std::move(loop), object});
        if (entries.back().stride > 0)
            movers.push_back(int(m_states.size()));
        m_states.push_back({object.position()});
    }
    const auto zones = std::ranges::count(objects, ObjectType::Zone, &FieldObject::type);
    const bool hasFixtures = zones + std::ssize(movers) < std::ssize(objects);
    m_layout = std::make_shared<const Layout>(
        Layout{std::move(entries), {boxes, fieldSize}, zones > 0, hasFixtures, std::move(movers)});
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
    const Box reach = boundsOf(sweep).grown(deepOverlap);
    m_layout->index.visitNear(reach, [&](int index) {
        const FieldObject& object = info(index);
        if (object.type == ObjectType::Zone || !m_states[index].present)
            return;
        // The index knows only a floater's whole round.
        const Vec2 place = m_states[index].position;
        if (stride(index) > 0 &&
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
    m_layout->index.visitNear(boundsOf(sweep), [&](int index) {
        const Layout::Entry& entry = m_layout->entries[index];
        if (entry.info.type == ObjectType::Zone || entry.stride > 0)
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
    m_layout->index.visitNear(boundsOf(sweep).grown(grip), [&](int index) {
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
        if (object.type == ObjectType::Zone &&
            distance(point, object.position()) < object.radius + (index == current ? grip : 0) &&
            (zone < 0 || object.radius < info(zone).radius))
            zone = index;
    });
    return zone;
}

void ObjectField::travel(int ticks)
{
    for (const int index : movers()) {
        const Layout::Entry& entry = m_layout->entries[index];
        double travelled = m_states[index].travelled + entry.stride;
        const bool sameLap = travelled + entry.stride * (ticks + 1) < entry.loop.length();
        for (int tick = 1; tick < ticks; ++tick)
            travelled = (sameLap ? travelled : entry.loop.withinLap(travelled)) + entry.stride;
        moveTo(index, travelled);
    }
}

double ObjectField::nextReturn() const
{
    double first = std::numeric_limits<double>::infinity();
    for (const ObjectState& state : m_states)
        first = state.present ? first : std::min(first, state.returnsAt);
    return first;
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
