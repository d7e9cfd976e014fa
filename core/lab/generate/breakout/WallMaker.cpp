#include "core/lab/generate/breakout/WallMaker.h"

#include "core/lab/balance/BalanceAxes.h"
#include "core/lab/generate/Look.h"
#include "core/lab/generate/breakout/Breeding.h"
#include "core/lab/generate/breakout/Inking.h"
#include "core/lab/generate/breakout/Silhouettes.h"
#include "core/physics/Lattice.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace carom {
namespace {

/// A wider wall has its motif several times.
constexpr int widestMotif = 22;
constexpr int tallestMotif = 11;

/// Side by side in the middle of so many columns, every other one mirrored.
Sketch repeatedAcross(const Sketch& sketch, int times, int columns)
{
    const int margin = (columns - times * sketch.columns()) / 2;
    return CellGrid::made(columns, sketch.rows(), [&](Cell cell) {
        const int from =
            (2 * cell.column < columns ? cell.column : columns - 1 - cell.column) - margin;
        return times == 1 ? sketch.at(cell)
               : from < 0 || from >= times * sketch.columns() / 2 + times % 2
                   ? noTile
                   : sketch.at({from % sketch.columns(), cell.row});
    });
}

class WallMaker : public Maker {
public:
    WallMaker(const Pack& style, const std::optional<Level>& favourite, uint64_t seed)
        : m_pack(style), m_kinds(style), m_favourite(favourite),
          m_models(modelsOf(style, GameMode::Breakout)),
          m_patterns(shuffled(patternMotifs().size(), seed)),
          m_pictures(shuffled(silhouettes().size(), ~seed))
    {
        m_hasGroups =
            std::ranges::any_of(m_models, [](const Level& model) { return !model.groups.empty(); });
    }

    bool hasKinds() const { return !m_kinds.light.empty(); }
    const Pack& pack() const override { return m_pack; }
    Audition audition() const override
    {
        return m_hasSettings ? Audition{} : Audition{.candidates = 10, .games = 120};
    }

    std::optional<Drawn> draw(int place, double hardness, Random& random) override
    {
        if (m_favourite)
            return bred(hardness, random);
        // Looks and drops go round the pack's levels, so that the set varies as the pack does.
        const Level& model = m_models[size_t(m_patterns.front() + place) % m_models.size()];
        std::optional<Drawn> best;
        double least = 1e9;
        for (int attempt = 0; attempt < 12 && least > 0; ++attempt) {
            Drawn drawn = fromMotif(model, place, hardness, random);
            const Look look(drawn.level.layout);
            const double fault =
                look.strangeness() +
                std::max(1 - look.bricks / (2.6 * drawn.level.layout.columns()), 0.0);
            if (look.bricks > 0 && fault < least) {
                least = fault;
                best = std::move(drawn);
            }
        }
        if (best && m_hasGroups && place % 3 == 1)
            addRings(*best, random);
        return best;
    }

private:
    static std::vector<int> shuffled(size_t count, uint64_t seed)
    {
        Random random(seed);
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        for (int place = int(count); place > 1; --place)
            std::swap(order[place - 1], order[random.below(place)]);
        return order;
    }

    /// The cells that lie in the field, and leave its lower part free.
    Cell roomIn(const Level& level) const
    {
        const Settings settings = m_pack.settingsOf(level);
        const auto& grid = settings.grid;
        const double across =
            settings.field.width - 2 * std::max(grid.offsetLeft, 0.0) + grid.padding;
        const double down = 0.58 * settings.field.height - grid.offsetTop;
        return {int(std::clamp(across / (grid.brickWidth + grid.padding) + 0.05, 0.0, 512.0)),
                int(std::clamp(down / (grid.brickHeight + grid.padding), 3.0, 512.0))};
    }

    /// The first level's rules, so that they do not jump about, on the grid that has the most room.
    Level usualSettings() const
    {
        Level level = blankLike(m_models.front());
        const Level& tallest = *std::ranges::max_element(
            m_models, {}, [&](const Level& other) { return std::min(roomIn(other).row, 9); });
        for (const Setting& row : settingsTable()) {
            if ((row.key.starts_with("grid.") || row.key.starts_with("field.")) &&
                m_pack.value(level, row) != m_pack.value(tallest, row))
                level.overrides[&row] = m_pack.value(tallest, row);
        }
        return level;
    }

    Level settingsLike(const Level& model) const
    {
        Level level = m_blank;
        for (const char* key : {"field.theme", "field.background"}) {
            level.overrides.erase(&setting(key));
            if (const auto own = model.overrides.find(&setting(key)); own != model.overrides.end())
                level.overrides.insert(*own);
        }
        return level;
    }

    Drawn fromMotif(const Level& model, int place, double hardness, Random& random) const
    {
        Level level = settingsLike(model);
        const Cell room = roomIn(level);
        const bool isPicture = place % 3 == 2;
        const int times = (room.column + widestMotif - 1) / widestMotif;
        const Cell size{room.column / std::max(times, 1),
                        std::min(room.row, isPicture ? tallestMotif : 7 + random.below(3))};
        const Silhouette& picture =
            silhouettes()[m_pictures[size_t(place / 3) % m_pictures.size()]];
        const Motif& pattern =
            patternMotifs()[m_patterns[size_t(place - place / 3) % m_patterns.size()]];
        const char* name = isPicture ? picture.name : pattern.name;
        // With few good drops, tough bricks would make the game long.
        const double toughness = m_hasSettings ? hardness : std::min(hardness, 0.2);
        if (size.column > 0) {
            const Sketch sketch =
                isPicture ? picture.draw(size, random) : pattern.draw(size, random);
            level.layout =
                inked(repeatedAcross(sketch, sketch.tiles().empty() ? 1 : times, room.column),
                      m_kinds, toughness, random)
                    .resized(room.column, std::min(room.row, tallestMotif));
        }
        level.name = name;
        hideDropsLike(level, model, hardness, random);
        return {level, {name}};
    }

    /// Where no setting can make a level harder, fewer good drops and more bad ones have to.
    void sourDrops(Level& level, double hardness, Random& random) const
    {
        std::vector<Tile> bad;
        for (size_t tile = 1; tile <= m_pack.powerUps.size(); ++tile) {
            if (worthOf(m_pack.powerUp(Tile(tile))) < 0)
                bad.push_back(Tile(tile));
        }
        for (auto& [tile, count] : level.randomDrops) {
            if (worthOf(m_pack.powerUp(tile)) > 0)
                count = int(std::floor(count * std::max(1.2 - 2 * hardness, 0.0) + 0.5));
        }
        std::erase_if(level.randomDrops, [](const auto& entry) { return entry.second == 0; });
        const double share = std::min(0.8 * (hardness - 0.25), 0.4);
        const int more = int(share * countBricks(m_pack, level).breakable);
        for (int drop = 0; drop < more && !bad.empty(); ++drop)
            ++level.randomDrops[anyOf(bad, random)];
    }

    /// As many for each brick as the model has. They are painted unless it has random ones, which
    /// its game may lack.
    void hideDropsLike(Level& level, const Level& model, double hardness, Random& random) const
    {
        const double scale = double(countBricks(m_pack, level).breakable) /
                             std::max(countBricks(m_pack, model).breakable, 20);
        const auto counts = model.tileCounts(Layer::Drops);
        for (size_t tile = 1; tile <= m_pack.powerUps.size(); ++tile) {
            if (const int count = int(std::floor(counts[tile] * std::min(scale, 1.5) + 0.5));
                count > 0)
                level.randomDrops[Tile(tile)] = count;
        }
        if (!m_hasSettings)
            sourDrops(level, hardness, random);
        if (!model.randomDrops.empty())
            return;
        std::vector<Cell> free = level.layout.filledCells();
        std::erase_if(free, [&](Cell cell) {
            return !m_pack.kind(level.layout.at(cell)).breakable() ||
                   level.locked.at(cell) != noTile;
        });
        std::vector<Dab> drops;
        for (const auto& [tile, count] : std::exchange(level.randomDrops, {})) {
            for (int drop = 0; drop < count && !free.empty(); ++drop) {
                const auto cell = free.begin() + random.below(int(free.size()));
                drops.push_back({*cell, tile});
                free.erase(cell);
            }
        }
        level.setGrid(Layer::Drops, level.grid(Layer::Drops).painted(drops));
    }

    /// Rings that turn against each other, in a clearing in the middle of the wall.
    void addRings(Drawn& drawn, Random& random) const
    {
        Level& level = drawn.level;
        const Settings settings = m_pack.settingsOf(level);
        const Lattice lattice(settings, level.layout.columns(), level.layout.rows());
        const Vec2 centre{settings.field.width / 2,
                          lattice.bounds().high.y -
                              std::min(level.layout.rows(), 9) * lattice.pitch().y / 2};
        const double thickness = std::min(settings.grid.brickHeight, settings.field.height / 27);
        const double outer =
            std::min(lattice.bounds().high.y - centre.y, settings.field.width / 6) - thickness;
        const auto hundredths = [](double length) { return std::floor(length * 100 + 0.5) / 100; };
        for (int ring = 0; ring < 2; ++ring) {
            const double radius = outer - 2 * ring * thickness;
            const int count =
                int(2 * std::numbers::pi * (radius - thickness / 2) / (1.6 * thickness)) / 2 * 2;
            if (count < 4)
                break;
            const std::array tiles{
                anyOf(m_kinds.light, random),
                anyOf(ring > 0 && !m_kinds.bombs.empty() ? m_kinds.bombs : m_kinds.light, random)};
            level.groups.push_back(
                {.id = ring == 0 ? "wheel" : "hub",
                 .layout =
                     CellGrid::made(count, 1, [&](Cell cell) { return tiles[cell.column % 2]; }),
                 .grid = {hundredths(1.5 * thickness), hundredths(thickness)},
                 .x = hundredths(centre.x),
                 .y = hundredths(centre.y),
                 .ring = hundredths(radius),
                 .spin = (ring == 0 ? 5.0 : -5.0) * (4 + 3 * ring + random.below(3))});
        }
        if (level.groups.empty())
            return;
        std::vector<Cell> cleared = level.layout.filledCells();
        std::erase_if(cleared, [&](Cell cell) {
            return distanceTo(lattice.brickBox(cell), centre) > outer + thickness;
        });
        level.layout = level.layout.painted(cleared, noTile);
        level.name = "Wheels";
        drawn.description = {CAROM_TR("Wheels")};
    }

    Drawn bred(double hardness, Random& random) const
    {
        Level child = *m_favourite;
        child.drops = fittedDrops(CellGrid::made(child.drops.columns(), child.drops.rows(),
                                                 [&](Cell cell) {
                                                     return child.locked.at(cell) == noTile
                                                                ? noTile
                                                                : child.drops.at(cell);
                                                 }),
                                  child.layout);
        child.randomDrops.clear();
        child.origin = {};
        const std::vector<Cell> locked = child.locked.filledCells();
        std::vector<Dab> kept;
        std::ranges::transform(locked, std::back_inserter(kept), [&](Cell cell) {
            return Dab{cell, child.layout.at(cell)};
        });
        child.layout = bredFrom(child.layout, m_kinds, random).painted(kept);
        for (BrickGroup& group : child.groups) {
            group.drops = {};
            if (child.layout.filledCells().size() <
                group.layout.filledCells().size() * child.groups.size())
                group.layout = bredFrom(group.layout, m_kinds, random);
        }
        hideDropsLike(child, *m_favourite, hardness, random);
        return {child, {CAROM_TR("Bred from %1"), {m_favourite->name}}};
    }

    Pack m_pack;
    KindRoles m_kinds;
    std::optional<Level> m_favourite;
    std::vector<Level> m_models;
    std::vector<int> m_patterns; ///< The order in which they are taken,
    std::vector<int> m_pictures; ///< and likewise.
    Level m_blank = usualSettings();
    bool m_hasSettings = levelsMayHaveSettings(m_pack);
    bool m_hasGroups = false;
};

} // namespace

Result<std::unique_ptr<Maker>> makeWallMaker(const Pack& style,
                                             const std::optional<Level>& favourite, uint64_t seed)
{
    auto maker = std::make_unique<WallMaker>(style, favourite, seed);
    if (!maker->hasKinds())
        return failure("no-kinds", {CAROM_TR("the palette has no brick that can be broken")});
    return maker;
}

} // namespace carom
