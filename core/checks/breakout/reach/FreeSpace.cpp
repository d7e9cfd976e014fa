#include "core/checks/breakout/reach/FreeSpace.h"

#include <limits>
#include <set>

// The field is cut into upright strips. In each, a height is closed if one obstacle keeps the
// rover's centre out of the strip's whole width there. The open stretches that overlap from strip
// to strip are joined. The cost is strips × rows, whatever the radius.
namespace carom {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// Far more than the simulation lets a ball overlap anything.
constexpr double margin = 1e-5;

struct Stretch {
    double low = infinity;
    double high = -infinity;

    bool meets(const Stretch& other) const { return low <= other.high && other.low <= high; }
    void include(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// All within `radius` of the line from `from` to `to`.
struct Capsule {
    Vec2 from;
    Vec2 to;
    double radius;

    Stretch heightsAt(double x) const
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
};

class FreeSpace {
public:
    static constexpr int served = 0; ///< The group of the stretches where the rover starts.
    enum class Gates { Open, Shut }; ///< The one-sided barriers.

    FreeSpace(const Pack& pack, const Level& level, const Rover& rover, Gates gates)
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

    /// Returns false if it was stopped.
    bool explore(const StopToken& stop)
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

    bool isServedIn(const Box& box)
    {
        bool found = false;
        visitOpenIn(box, [&](int stretch) { found = found || groupOf(stretch) == served; });
        return found;
    }

    /// Nothing if the rover's centre cannot be there.
    std::optional<int> groupAt(Vec2 point)
    {
        const auto cut = std::ranges::upper_bound(m_cuts, point.x) - m_cuts.begin();
        if (cut == 0 || cut == std::ssize(m_cuts))
            return std::nullopt;
        const auto end = m_open.begin() + m_firstOpen[cut];
        const auto open = std::ranges::lower_bound(m_open.begin() + m_firstOpen[cut - 1], end,
                                                   point.y, {}, &Stretch::high);
        return open != end && open->low <= point.y
                   ? std::optional(groupOf(int(open - m_open.begin())))
                   : std::nullopt;
    }

    CellFlags touchedFrom(int group, const StopToken& stop)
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

private:
    template <typename Visit>
    void visitOpenIn(const Box& box, Visit visit)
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

    bool tryPassing(const Box& entry, const Box& exit)
    {
        if (!isServedIn(entry))
            return false;
        visitOpenIn(exit, [this](int stretch) { join(stretch, served); });
        return true;
    }

    /// A rover that is let go inside something is free to leave it, so that is no obstacle.
    void findObstacles(const Pack& pack, const Level& level, const Lattice& lattice, Gates gates)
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

    /// Cuts where a brick's side begins to hold the rover back make upright gaps exact, and even
    /// cuts in between follow the round corners.
    void cutStrips()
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

    /// How far the strip's farther side is from the row's nearest obstacle. Strips come in order.
    double distanceToWall(int row, double left, double right)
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

    void openStrip(size_t strip)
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

    int groupOf(int stretch)
    {
        while (m_groups[stretch] != stretch)
            stretch = m_groups[stretch] = m_groups[m_groups[stretch]];
        return stretch;
    }

    void join(int a, int b)
    {
        a = groupOf(a);
        b = groupOf(b);
        m_groups[std::max(a, b)] = std::min(a, b);
    }

    void joinStrip(size_t strip)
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

    void touchFrom(size_t strip, int group, std::vector<int>& steps)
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

    Settings m_settings;
    Rover m_rover;
    int m_columns;
    int m_rows;
    double m_clearance; ///< The centre is never this near to an obstacle.
    std::vector<Stretch> m_columnSpans;
    std::vector<Stretch> m_rowSpans;
    std::vector<std::vector<Stretch>> m_walls; ///< Each row's lasting bricks, from the left.
    std::vector<size_t> m_nextWall;
    std::vector<Capsule> m_capsules;
    std::vector<std::pair<Box, Box>>
        m_portals; ///< Round each that is yet to be passed, and its exit.

    std::vector<double> m_cuts;
    std::vector<Stretch> m_closed;
    std::vector<Stretch> m_open;  ///< Strip by strip, from the bottom.
    std::vector<int> m_firstOpen; ///< Of each strip.
    std::vector<int> m_groups;    ///< A union–find forest over `m_open`.
};

/// From one group of the free space to another, through a one-sided barrier.
struct Passage {
    int from;
    int to;
    int barrier;

    auto operator<=>(const Passage&) const = default;
};

std::set<Passage> passagesOf(FreeSpace& space, const Level& level, double radius)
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
    FreeSpace space(pack, level, rover, FreeSpace::Gates::Open);
    return space.explore(stop) ? space.touchedFrom(FreeSpace::served, stop)
                               : CellFlags(level.layout.tiles().size());
}

std::vector<bool> touchableBoxes(const Pack& pack, const Level& level, const Rover& rover,
                                 std::span<const Box> boxes, const StopToken& stop)
{
    FreeSpace space(pack, level, rover, FreeSpace::Gates::Open);
    const bool explored = space.explore(stop);
    std::vector<bool> touched;
    for (const Box& box : boxes)
        touched.push_back(!explored || space.isServedIn(box.grown(rover.radius + margin)));
    return touched;
}

std::vector<int> gatesToPockets(const Pack& pack, const Level& level, const Rover& rover,
                                const StopToken& stop)
{
    FreeSpace space(pack, level, rover, FreeSpace::Gates::Shut);
    if (!space.explore(stop))
        return {};
    const std::set<Passage> passages = passagesOf(space, level, rover.radius);
    const std::set<int> entered =
        groupsJoined({FreeSpace::served}, passages, &Passage::from, &Passage::to);
    std::set<int> ends{FreeSpace::served};
    for (const int group : entered) {
        if (group != FreeSpace::served && !stop.stop_requested() &&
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
