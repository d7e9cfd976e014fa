#include "core/checks/breakout/reach/StripMap.h"

namespace carom {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

StripMap::Stretch StripMap::Capsule::heightsAt(double x) const
{
    Stretch heights;
    for (const Vec2 end : {from, to}) {
        if (const double squared = radius * radius - (x - end.x) * (x - end.x); squared > 0) {
            heights.include(end.y - std::sqrt(squared));
            heights.include(end.y + std::sqrt(squared));
        }
    }
    const Vec2 along = to - from;
    for (const double side : {-radius, radius}) {
        const Vec2 corner = from + rightOf(directionOf(along, up)) * side;
        const double share = along.x == 0 ? -1 : (x - corner.x) / along.x;
        if (share >= 0 && share <= 1)
            heights.include(corner.y + along.y * share);
    }
    return heights;
}

template <typename Visit>
void StripMap::visitOpenIn(const Box& box, Visit visit)
{
    for (size_t strip = 0; strip + 1 < m_cuts.size(); ++strip) {
        if (!Stretch{m_cuts[strip], m_cuts[strip + 1]}.meets({box.low.x, box.high.x}))
            continue;
        for (int own = m_firstOpen[strip]; own < m_firstOpen[strip + 1]; ++own) {
            if (m_open[own].meets({box.low.y, box.high.y}))
                visit(own);
        }
    }
}

StripMap::StripMap(const Pack& pack, const Level& level, const Rover& rover, Gates gates)
    : m_settings(pack.settingsOf(level)), m_rover(rover), m_columns(level.layout.columns()),
      m_rows(level.layout.rows()), m_clearance(rover.radius - margin), m_walls(size_t(m_rows)),
      m_nextWall(size_t(m_rows))
{
    const Lattice lattice(m_settings, m_columns, m_rows);
    for (int column = 0; column < m_columns; ++column) {
        const Box box = lattice.brickBox({column, 0});
        m_columnSpans.push_back({box.low.x, box.high.x});
    }
    for (int row = 0; row < m_rows; ++row) {
        const Box box = lattice.brickBox({0, row});
        m_rowSpans.push_back({box.low.y, box.high.y});
    }
    findObstacles(pack, level, lattice, gates);
    cutStrips();
}

bool StripMap::explore(const StopToken& stop)
{
    m_groups = {served};
    m_open.resize(1);
    m_firstOpen = {1};
    for (size_t strip = 0; strip + 1 < m_cuts.size(); ++strip) {
        if (stop.stop_requested())
            return false;
        openStrip(strip);
        joinStrip(strip);
    }
    while (std::erase_if(m_portals, [this](const auto& portal) {
               return tryPassing(portal.first, portal.second);
           }) > 0) {
    }
    return true;
}

bool StripMap::isServedIn(const Box& box)
{
    bool found = false;
    visitOpenIn(box, [&](int stretch) { found = found || groupOf(stretch) == served; });
    return found;
}

std::optional<int> StripMap::groupAt(Vec2 point)
{
    const auto cut = std::ranges::upper_bound(m_cuts, point.x) - m_cuts.begin();
    if (cut == 0 || cut == std::ssize(m_cuts))
        return std::nullopt;
    const auto end = m_open.begin() + m_firstOpen[cut];
    const auto open = std::ranges::lower_bound(m_open.begin() + m_firstOpen[cut - 1], end, point.y,
                                               {}, &Stretch::high);
    return open != end && open->low <= point.y ? std::optional(groupOf(int(open - m_open.begin())))
                                               : std::nullopt;
}

CellFlags StripMap::touchedFrom(int group, const StopToken& stop)
{
    CellFlags touched(size_t(m_columns) * size_t(m_rows));
    // For each row, +1 where a run of touched cells begins and −1 after its end.
    std::vector<int> steps(size_t(m_columns + 1) * size_t(m_rows));
    for (size_t strip = 0; strip + 1 < m_cuts.size() && !stop.stop_requested(); ++strip)
        touchFrom(strip, group, steps);
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0, runs = 0; column < m_columns; ++column) {
            runs += steps[row * (m_columns + 1) + column];
            touched[row * m_columns + column] = runs > 0 ? 1 : 0;
        }
    }
    return touched;
}

bool StripMap::tryPassing(const Box& entry, const Box& exit)
{
    if (!isServedIn(entry))
        return false;
    visitOpenIn(exit, [this](int stretch) { join(stretch, served); });
    return true;
}

void StripMap::findObstacles(const Pack& pack, const Level& level, const Lattice& lattice,
                             Gates gates)
{
    const Box start = m_rover.start.grown(m_rover.radius - deepOverlap / 10);
    const auto tiles = level.layout.tiles();
    for (int index = 0; index < std::ssize(tiles); ++index) {
        if (tiles[index] == noTile || pack.kind(tiles[index]).breakable() ||
            pack.kind(tiles[index]).shape != BrickShape::Box)
            continue;
        const Cell cell = lattice.cellOf(index);
        if (!lattice.brickBox(cell).overlaps(start))
            m_walls[cell.row].push_back(m_columnSpans[cell.column]);
    }
    for (const FieldObject& object : level.objects) {
        if (const int exit = level.objectWithId(object.to); exit >= 0)
            m_portals.emplace_back(
                Box{object.position(), object.position()}.grown(object.radius),
                Box{level.objects[exit].position(), level.objects[exit].position()}.grown(
                    level.objects[exit].radius + m_rover.radius));
        const auto takesItAway = [&](const TriggerAction& action) {
            return !object.id.empty() && action.target.object == object.id;
        };
        if (!object.shown || anyAction(level.triggers, takesItAway))
            continue;
        const bool barrier =
            object.type == ObjectType::Barrier && (!object.oneSided || gates == Gates::Shut);
        const bool rock =
            object.type == ObjectType::Floater && object.hits == 0 && object.path.empty();
        const Vec2 half = barrier ? object.halfSpan() : Vec2(0);
        const Vec2 from = object.position() - half;
        const Vec2 to = object.position() + half;
        const double radius = rock ? object.radius : 0;
        if ((barrier || rock) && !Box{from, from}.including(to).grown(radius).overlaps(start))
            m_capsules.push_back({from, to, radius + m_clearance});
    }
}

void StripMap::cutStrips()
{
    const double width = m_settings.field.width;
    const double left = std::min({m_rover.radius, width / 2, m_rover.start.low.x}) - margin;
    const double right = std::max(width - left, m_rover.start.high.x + margin);
    const int even = int(std::clamp(8 * (right - left) / m_rover.radius, 1.0, 1024.0));
    for (int cut = 0; cut <= even; ++cut)
        m_cuts.push_back(left + (right - left) * cut / even);
    for (const Stretch& column : m_columnSpans) {
        const double inside = m_clearance - margin;
        for (const double x : {column.low - inside, column.high + inside}) {
            if (x > left && x < right)
                m_cuts.push_back(x);
        }
    }
    std::ranges::sort(m_cuts);
}

double StripMap::distanceToWall(int row, double left, double right)
{
    const std::vector<Stretch>& walls = m_walls[row];
    size_t& next = m_nextWall[row];
    while (next < walls.size() && walls[next].low + walls[next].high < left + right)
        ++next;
    double nearest = infinity;
    if (next < walls.size())
        nearest = walls[next].low - left;
    if (next > 0)
        nearest = std::min(nearest, right - walls[next - 1].high);
    return std::max(nearest, 0.0);
}

void StripMap::openStrip(size_t strip)
{
    const double left = m_cuts[strip];
    const double right = m_cuts[strip + 1];
    m_closed.clear();
    for (int row = m_rows - 1; row >= 0; --row) {
        if (const double away = distanceToWall(row, left, right); away < m_clearance) {
            const double beyond = std::sqrt(m_clearance * m_clearance - away * away);
            m_closed.push_back({m_rowSpans[row].low - beyond, m_rowSpans[row].high + beyond});
        }
    }
    for (const Capsule& capsule : m_capsules) {
        const Stretch a = capsule.heightsAt(left);
        const Stretch b = capsule.heightsAt(right);
        if (a.meets(b))
            m_closed.push_back({std::max(a.low, b.low), std::min(a.high, b.high)});
    }
    if (!std::ranges::is_sorted(m_closed, {}, &Stretch::low))
        std::ranges::sort(m_closed, {}, &Stretch::low);

    const double floor = m_settings.field.floor == Floor::Wall ? 1 : -1;
    double from = std::min(floor * m_rover.radius, m_rover.start.low.y) - margin;
    const double top = std::min(m_rover.highest, m_settings.field.height - m_rover.radius);
    const double end = std::max(top, m_rover.start.high.y) + margin;
    m_closed.push_back({infinity, infinity});
    for (const Stretch& closed : m_closed) {
        if (from <= std::min(closed.low, end)) {
            m_groups.push_back(int(m_open.size()));
            m_open.push_back({from, std::min(closed.low, end)});
        }
        from = std::max(from, closed.high);
    }
    m_firstOpen.push_back(int(m_open.size()));
}

int StripMap::groupOf(int stretch)
{
    while (m_groups[stretch] != stretch)
        stretch = m_groups[stretch] = m_groups[m_groups[stretch]];
    return stretch;
}

void StripMap::join(int a, int b)
{
    a = groupOf(a);
    b = groupOf(b);
    m_groups[std::max(a, b)] = std::min(a, b);
}

void StripMap::joinStrip(size_t strip)
{
    const int first = m_firstOpen[strip];
    const int end = m_firstOpen[strip + 1];
    const Box& start = m_rover.start;
    if (Stretch{m_cuts[strip], m_cuts[strip + 1]}.meets({start.low.x, start.high.x})) {
        for (int own = first; own < end; ++own) {
            if (m_open[own].meets({start.low.y, start.high.y}))
                join(own, served);
        }
    }
    int before = strip == 0 ? first : m_firstOpen[strip - 1];
    for (int own = first; own < end && before < first;) {
        if (m_open[own].meets(m_open[before]))
            join(own, before);
        ++(m_open[own].high < m_open[before].high ? own : before);
    }
}

void StripMap::touchFrom(size_t strip, int group, std::vector<int>& steps)
{
    std::vector<Stretch> reached;
    for (int own = m_firstOpen[strip]; own < m_firstOpen[strip + 1]; ++own) {
        if (groupOf(own) == group)
            reached.push_back(m_open[own]);
    }
    const double radius = m_rover.radius + margin;
    double lastAway = -1;
    ptrdiff_t first = 0;
    ptrdiff_t end = 0;
    size_t next = 0;
    for (int row = m_rows - 1; row >= 0; --row) {
        const Stretch& span = m_rowSpans[row];
        while (next < reached.size() && reached[next].high < span.low)
            ++next;
        double away = next < reached.size() ? reached[next].low - span.high : infinity;
        if (next > 0)
            away = std::min(away, span.low - reached[next - 1].high);
        away = std::max(away, 0.0);
        if (away > radius)
            continue;
        if (away != lastAway) {
            lastAway = away;
            const double aside = std::sqrt(radius * radius - away * away);
            const auto& all = m_columnSpans;
            first = std::ranges::lower_bound(all, m_cuts[strip] - aside, {}, &Stretch::high) -
                    all.begin();
            end = std::ranges::upper_bound(all, m_cuts[strip + 1] + aside, {}, &Stretch::low) -
                  all.begin();
        }
        ++steps[row * (m_columns + 1) + first];
        --steps[row * (m_columns + 1) + end];
    }
}

} // namespace carom
