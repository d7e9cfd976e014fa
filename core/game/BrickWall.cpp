#include "core/game/BrickWall.h"

#include <array>
#include <cstring>
#include <limits>

namespace carom {
namespace {

using TileCounts = std::array<int, 256>;

TileCounts countTiles(std::span<const Tile> tiles)
{
    // A large level is mostly runs of one tile, and the lab counts it for every game.
    constexpr size_t run = 32;
    TileCounts counts{};
    for (; !tiles.empty(); tiles = tiles.subspan(std::min(run, tiles.size()))) {
        if (tiles.size() >= run && std::memcmp(tiles.data(), tiles.data() + 1, run - 1) == 0) {
            counts[tiles.front()] += run;
            continue;
        }
        for (const Tile tile : tiles.first(std::min(run, tiles.size())))
            ++counts[tile];
    }
    return counts;
}

/// The kinds in the layout, and all that can grow from them.
std::vector<const BrickKind*> possibleKinds(const Pack& pack, const TileCounts& counts)
{
    std::vector<const BrickKind*> kinds;
    std::array<bool, 256> known{true};
    const auto add = [&](Tile tile) {
        if (!known[tile])
            kinds.push_back(&pack.kind(tile));
        known[tile] = true;
    };
    for (size_t tile = 1; tile <= pack.bricks.size(); ++tile) {
        if (counts[tile] > 0)
            add(Tile(tile));
    }
    for (size_t done = 0; done < kinds.size();) {
        for (const char32_t key : kinds[done++]->grows)
            add(tileWithKey(pack.bricks, key));
    }
    return kinds;
}

} // namespace

BrickWall::BrickWall(const Pack& pack, const Level& level, const Lattice& lattice)
    : m_lattice(lattice), m_layoutCells(int(level.layout.tiles().size())),
      m_tiles(level.layout.tiles().begin(), level.layout.tiles().end()), m_kinds(pack.bricks)
{
    for (const BrickGroup& group : groupsInPlay(pack, level)) {
        Section section{int(m_tiles.size()), group.layout.columns(), group.layout.rows(),
                        group.ring > 0};
        for (const Tile tile : group.layout.tiles()) {
            m_tiles.push_back(tile);
            section.bricks += tile != noTile ? 1 : 0;
            section.breakable += tile != noTile && kind(tile).breakable() ? 1 : 0;
        }
        m_groups.push_back(section);
    }
    m_damage.resize(m_tiles.size());

    const TileCounts counts = countTiles(m_tiles);
    for (size_t tile = 1; tile <= pack.bricks.size(); ++tile) {
        m_breakableLeft += kind(Tile(tile)).breakable() ? counts[tile] : 0;
        m_hasGoal = m_hasGoal || (kind(Tile(tile)).goal && counts[tile] > 0);
    }
    m_reactive = std::ranges::count(pack.powerUps, Effect::ExplosiveBall, &PowerUp::effect) > 0;
    bool heals = false;
    bool damaged = false;
    for (const BrickKind* possible : possibleKinds(pack, counts)) {
        m_reactive = m_reactive || possible->explodes || !possible->grows.empty();
        m_mayKill = m_mayKill || possible->deadly;
        m_shaped = m_shaped || possible->shape != BrickShape::Box;
        heals = heals || possible->heals > 0;
        damaged = damaged || possible->damageAtStart() > 0;
        if (possible->invisible)
            m_hidden.resize(m_tiles.size());
    }
    if (heals)
        m_wounds = BoundedList<Wound>(m_tiles.size());
    for (int index = 0; index < std::ssize(m_hidden); ++index)
        m_hidden[index] = m_tiles[index] != noTile && kindAt(index).invisible ? 1 : 0;
    for (int index = 0; damaged && index < std::ssize(m_tiles); ++index) {
        if (m_tiles[index] != noTile)
            wound(index, kindAt(index).damageAtStart(), 0);
    }
}

Cell BrickWall::cellOf(int index) const
{
    if (index < m_layoutCells)
        return m_lattice.cellOf(index);
    const Section& section = m_groups[findGroup(index)];
    return {(index - section.first) % section.columns, (index - section.first) / section.columns};
}

int BrickWall::findGroup(int index) const
{
    return int(std::ranges::upper_bound(m_groups, index, {}, &Section::first) - m_groups.begin()) -
           1;
}

void BrickWall::count(int index, int change)
{
    const int breakable = kindAt(index).breakable() ? change : 0;
    m_breakableLeft += breakable;
    if (const int group = groupOf(index); group >= 0) {
        m_groups[group].bricks += change;
        m_groups[group].breakable += breakable;
    }
}

bool BrickWall::overlaps(Vec2 centre, double radius) const
{
    bool found = false;
    m_lattice.visitAlong({centre, {}, radius}, 1, [&](Cell cell) {
        const Tile tile = m_tiles[m_lattice.indexOf(cell)];
        if (found || tile == noTile)
            return;
        const BrickOutline brick{m_lattice.brickBox(cell), kind(tile).shape};
        found = distanceTo(brick.box, centre) < radius - contactSlop &&
                (brick.shape == BrickShape::Box ||
                 brick.separation(centre).distance < radius - contactSlop);
    });
    return found;
}

void BrickWall::reveal(int index)
{
    if (!hidden(index))
        return;
    m_hidden[index] = 0;
    ++m_version;
}

bool BrickWall::hit(int index, double time)
{
    if (m_damage[index] + 1 >= kindAt(index).hits)
        return true;
    forgetWound(index);
    wound(index, m_damage[index] + 1, time);
    ++m_version;
    return false;
}

void BrickWall::remove(int index)
{
    reveal(index);
    forgetWound(index);
    count(index, -1);
    m_tiles[index] = noTile;
    m_damage[index] = 0;
    ++m_version;
}

void BrickWall::place(int index, Tile tile, double time)
{
    m_tiles[index] = tile;
    wound(index, kind(tile).damageAtStart(), time);
    if (kind(tile).invisible)
        m_hidden[index] = 1;
    count(index, 1);
    ++m_version;
}

void BrickWall::soften(double time)
{
    m_wounds.clear();
    for (int index = 0; index < std::ssize(m_tiles); ++index) {
        if (m_tiles[index] != noTile && kindAt(index).breakable())
            wound(index, kindAt(index).hits - 1, time);
    }
    ++m_version;
}

int BrickWall::wounds() const
{
    int64_t hits = 0;
    for (const Wound& wound : m_wounds)
        hits += m_damage[wound.index];
    return int(std::min<int64_t>(hits, std::numeric_limits<int>::max()));
}

double BrickWall::nextHealing() const
{
    double first = std::numeric_limits<double>::infinity();
    for (const Wound& wound : m_wounds)
        first = std::min(first, wound.healsAt);
    return first;
}

void BrickWall::wound(int index, int damage, double time)
{
    m_damage[index] = uint16_t(damage);
    if (damage > 0 && kindAt(index).heals > 0)
        m_wounds.push_back({index, time + kindAt(index).heals});
}

void BrickWall::forgetWound(int index)
{
    if (m_damage[index] > 0)
        std::erase_if(m_wounds, [index](const Wound& wound) { return wound.index == index; });
}

void BrickWall::retune(std::span<const BrickKind> palette)
{
    std::vector<BrickKind> kinds = *m_kinds;
    for (BrickKind& running : kinds) {
        const auto edited = std::ranges::find(palette, running.key, &BrickKind::key);
        if (edited != palette.end())
            running.bounce = edited->bounce;
    }
    m_kinds = Shared(std::move(kinds));
}

void BrickWall::addTo(StateHash& hash) const
{
    // By key, so that the order of the palette makes no difference.
    for (size_t index = 0; index < m_tiles.size(); ++index) {
        if (m_tiles[index] != noTile)
            hash.add(uint32_t(index), kind(m_tiles[index]).key, m_damage[index]);
        if (hidden(int(index)))
            hash.add(true);
    }
    for (const Wound& wound : m_wounds)
        hash.add(wound.index, wound.healsAt);
}

} // namespace carom
