#include "core/lab/helix/TowerGenerator.h"

#include "core/base/Limits.h"
#include "core/edits/PackEdits.h"
#include "core/edits/helix/TowerKinds.h"
#include "core/players/helix/TowerPlayer.h"

namespace carom {
namespace {

/// Whether a bounce can take the ball up to the floor above.
bool reachesUndersides(const Settings& settings)
{
    const auto& helix = settings.helix;
    const double headroom = helix.floorGap - helix.thickness - 2 * settings.ball.radius;
    return helix.bounce == TowerBounce::Fixed
               ? helix.bounceHeight >= headroom
               : helix.maxFallSpeed * helix.maxFallSpeed >= 2 * helix.gravity * headroom;
}

/// Lays floors from the top down. On each, the ball has platforms to land on and to bounce along
/// all the way to the gap. A player goes nowhere else, so hazards elsewhere cost next to no life:
/// some lie on that way, to be hopped over, and the first of the others right behind the gap.
class TowerBuilder {
public:
    TowerBuilder(const TowerRecipe& recipe, const Settings& settings, Tile platform, Tile hazard,
                 Tile goal)
        : m_recipe(recipe), m_random(uint64_t(recipe.seed)), m_platform(platform), m_hazard(hazard),
          m_goal(goal), m_needsSafeRoof(reachesUndersides(settings))
    {
    }

    /// Each call gives another tower. Without `withHurdles`, the way has no hazard on it.
    CellGrid build(bool withHurdles)
    {
        const int columns = m_recipe.columns;
        const int gap = m_recipe.gapWidth;
        std::vector<Tile> tiles(size_t(columns) * size_t(m_recipe.floors), m_goal);
        m_hazardsOwed = 0;
        int landing = 0; // The first of the columns on which the ball can come down.
        for (int row = 0; row + 1 < m_recipe.floors; ++row) {
            const int width = row == 0 ? 1 : gap;
            const int way = int(m_random.sign());
            // Counted from the landing, the way that the ball has to go.
            const int first = way > 0 ? landing : landing + width - 1;
            const auto columnAt = [&](int along) {
                return ((first + way * along) % columns + columns) % columns;
            };
            const int gapAt = gapPlace(row, width, withHurdles);
            const std::vector<Tile> floor = layFloor(withHurdles ? width : gapAt, gapAt);
            for (int along = 0; along < columns; ++along)
                tiles[size_t(row) * size_t(columns) + size_t(columnAt(along))] = floor[along];
            if (m_needsSafeRoof && row > 0) {
                for (int along = 0; along < gapAt + gap; ++along)
                    makeSafe(tiles[size_t(row - 1) * size_t(columns) + size_t(columnAt(along))]);
            }
            landing = columnAt(way > 0 ? gapAt : gapAt + gap - 1);
        }
        return {columns, m_recipe.floors, std::move(tiles)};
    }

private:
    /// How far the gap is from the start of a landing of that width.
    int gapPlace(int row, int width, bool withHurdles)
    {
        // Some gaps line up, for falls of several floors.
        if (row > 0 && m_random.below(6) == 0)
            return 0;
        const int platforms = m_recipe.columns - m_recipe.gapWidth;
        const int nearest = std::min(width, platforms);
        // A way that shrank to make room for more hazards would make the tower easier.
        const int leavingRoom = std::max(int(platforms * (1 - m_recipe.hazardShare)),
                                         withHurdles ? std::min(nearest + 3, platforms) : 0);
        const int farthest = std::max(std::min(m_recipe.columns / 2, leavingRoom), nearest);
        return nearest + m_random.below(farthest - nearest + 1);
    }

    /// Hurdles may lie from `landingEnd` up to the gap.
    std::vector<Tile> layFloor(int landingEnd, int gapAt)
    {
        std::vector<Tile> floor(size_t(m_recipe.columns), m_platform);
        std::fill_n(floor.begin() + gapAt, m_recipe.gapWidth, noTile);
        const int beyond = gapAt + m_recipe.gapWidth;
        int room = m_recipe.columns - beyond;
        m_hazardsOwed += m_recipe.hazardShare * (m_recipe.columns - m_recipe.gapWidth);
        for (int along = landingEnd; along < gapAt && m_hazardsOwed >= 0.5; ++along) {
            if (floor[along - 1] != m_hazard && m_random.between(0, 1) < 2 * m_recipe.hazardShare) {
                floor[along] = m_hazard;
                --m_hazardsOwed;
            }
        }
        int hazards = std::min(int(std::floor(m_hazardsOwed + 0.5)), room);
        m_hazardsOwed -= hazards;
        for (int along = beyond; hazards > 0; ++along, --room) {
            if (m_random.below(room) < hazards * (along == beyond ? 2 : 1)) {
                floor[along] = m_hazard;
                --hazards;
            }
        }
        return floor;
    }

    void makeSafe(Tile& tile)
    {
        if (tile == m_hazard) {
            tile = m_platform;
            ++m_hazardsOwed;
        }
    }

    TowerRecipe m_recipe;
    Random m_random;
    Tile m_platform;
    Tile m_hazard;
    Tile m_goal;
    bool m_needsSafeRoof;
    double m_hazardsOwed = 0; ///< What the floors so far lack of their share.
};

bool isWonUnharmed(const Pack& pack, const Level& level)
{
    constexpr int64_t mostTicksAFloor = 120 * ticksPerSecond;
    constexpr int mostFruitlessSearches = 8;
    Helix game(pack, level, 1);
    TowerPlayer player;
    int64_t passedAt = 0;
    while (game.outcome() == Outcome::Running && game.tick() - passedAt < mostTicksAFloor &&
           player.fruitlessSearches() < mostFruitlessSearches) {
        const int passed = game.floorsPassed();
        game.step(player.decide(game));
        if (std::ranges::count(game.events(), EventType::Lost, &Event::type) > 0)
            return false;
        if (game.floorsPassed() > passed)
            passedAt = game.tick();
    }
    return game.outcome() == Outcome::Won;
}

Result<void> checkRecipe(const TowerRecipe& recipe, const Settings& settings)
{
    for (const Property<TowerRecipe>& property : recipeProperties()) {
        if (auto value = property.checked(property.get(recipe)); !value) {
            value.error().key = property.key;
            return tl::unexpected(value.error());
        }
    }
    if (recipe.gapWidth >= recipe.columns)
        return failure("bad-recipe", {CAROM_TR("the gap must have fewer columns than the tower")});
    const Tower tower(settings, CellGrid(recipe.columns, 0), {});
    if (recipe.gapWidth * tower.sectorDegrees() <= tower.ballDegrees()) {
        return failure(
            "bad-recipe",
            {CAROM_TR("the ball does not fit through the gap, which needs a width of at least %1"),
             {std::to_string(roundedDown(tower.ballDegrees() / tower.sectorDegrees()) + 1)}});
    }
    return {};
}

Result<void> layOut(Pack& pack, int index, const TowerRecipe& recipe)
{
    const auto platform = tileFor(pack, TowerPart::Platform);
    const auto hazard = recipe.hazardShare > 0 ? tileFor(pack, TowerPart::Hazard) : platform;
    const auto goal = tileFor(pack, TowerPart::Goal);
    for (const Result<Tile>& tile : {platform, hazard, goal}) {
        if (!tile)
            return tl::unexpected(tile.error());
    }
    Level& level = pack.levels[index];
    level.overrides[&setting("mode")] = double(GameMode::Helix);
    TowerBuilder builder(recipe, pack.settingsOf(level), *platform, *hazard, *goal);
    // A tower that turns slowly may leave no time for a hurdle.
    constexpr int attemptsWithHurdles = 2;
    constexpr int attempts = 7;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        level.setGrid(Layer::Bricks, builder.build(attempt < attemptsWithHurdles));
        if (isWonUnharmed(pack, level))
            return {};
    }
    return failure(
        "unwinnable",
        {CAROM_TR(
            "no tower could be won under the level's settings; check its gravity, turn speed, floor gap and spin")});
}

} // namespace

std::span<const Property<TowerRecipe>> recipeProperties()
{
    constexpr TowerRecipe usual;
    // clang-format off
    static const std::vector<Property<TowerRecipe>> properties{
        bindProperty<TowerRecipe>(CAROM_MEMBER(seed), {.label = CAROM_TR("Seed"),
            .help = CAROM_TR("The same seed gives the same tower."),
            .defaultValue = usual.seed, .range = {0, 999'999'999}, .usualRange = {1, 100}}),
        bindProperty<TowerRecipe>(CAROM_MEMBER(floors), {.label = CAROM_TR("Floors"),
            .help = CAROM_TR("How many floors it has. The last is the goal."),
            .defaultValue = usual.floors, .range = {2, double(limits::rows.most)}, .usualRange = {5, 60}}),
        bindProperty<TowerRecipe>(CAROM_MEMBER(columns), {.label = CAROM_TR("Columns"),
            .help = CAROM_TR("How many sectors each floor has."),
            .defaultValue = usual.columns, .range = {2, double(limits::columns.most)}, .usualRange = {6, 24}}),
        bindProperty<TowerRecipe>(CAROM_MEMBER(gapWidth), {.label = CAROM_TR("Gap width"),
            .help = CAROM_TR("How many columns each floor's gap takes."),
            .defaultValue = usual.gapWidth, .range = {1, double(limits::columns.most - 1)}, .usualRange = {1, 5}}),
        bindProperty<TowerRecipe>(CAROM_MEMBER(hazardShare), {.label = CAROM_TR("Hazard share"),
            .help = CAROM_TR("The share of the platforms that are deadly, as far as a safe way down leaves room."),
            .defaultValue = usual.hazardShare, .range = {0, 1}, .usualRange = {0, 0.8}}),
    };
    // clang-format on
    return properties;
}

Result<void> generateTower(Pack& pack, int level, const TowerRecipe& recipe)
{
    Pack edited = pack;
    return checkRecipe(recipe, pack.settingsOf(pack.levels[level]))
        .and_then([&] { return resizeLevel(edited, level, recipe.columns, recipe.floors); })
        .and_then([&] { return layOut(edited, level, recipe); })
        .map([&] { pack = std::move(edited); });
}

} // namespace carom
