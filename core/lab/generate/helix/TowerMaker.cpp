#include "core/lab/generate/helix/TowerMaker.h"

#include "core/edits/helix/TowerKinds.h"
#include "core/lab/KindRoles.h"
#include "core/lab/helix/TowerGenerator.h"

namespace carom {
namespace {

class TowerMaker : public Maker {
public:
    TowerMaker(Pack pack, std::vector<Level> models)
        : m_pack(std::move(pack)), m_models(std::move(models))
    {
        m_pack.levels = m_models;
        m_platforms = KindRoles(m_pack).steel;
        m_spins = std::ranges::any_of(
            m_models, [&](const Level& model) { return !m_pack.spinOf(model).empty(); });
    }

    const Pack& pack() const override { return m_pack; }
    /// A tower's settings can do little afterwards, and its games are short.
    Audition audition() const override { return {16, 320}; }

    std::optional<Drawn> draw(int place, double hardness, Random& random) override
    {
        const Level& model = anyOf(m_models, random);
        const int columns = model.layout.columns() < 8 ? 12 : model.layout.columns();
        const double fierceness = std::clamp(hardness + random.between(-0.1, 0.1), 0.0, 1.0);
        const TowerRecipe recipe{.seed = random.below(1'000'000),
                                 .floors = 11 + int(20 * fierceness) + random.below(3),
                                 .columns = columns,
                                 .gapWidth = std::max(columns / 6, 2) + (fierceness < 0.1 ? 1 : 0),
                                 .hazardShare = 0.12 + 0.5 * fierceness};
        Pack alone = m_pack.withOnly(blankLike(model));
        Level& level = alone.levels.front();
        level.name = "Tower";
        level.spin.emplace();
        const int every = 2 + random.below(3);
        for (int row = every; m_spins && place % 3 != 0 && row + 1 < recipe.floors; row += every) {
            const int degrees = (row / every % 2 == 0 ? 5 : -5) * (5 + 8 * row / recipe.floors);
            (*level.spin)[row] = degrees;
        }
        if (!generateTower(alone, 0, recipe))
            return std::nullopt;
        return Drawn{striped(alone.levels.front(), random),
                     {CAROM_TR("A tower of %1 floors"), {std::to_string(recipe.floors)}}};
    }

private:
    /// In two of the pack's kinds of platform, by turns.
    Level striped(Level level, Random& random) const
    {
        if (m_platforms.empty())
            return level;
        const size_t first = random.below(int(m_platforms.size()));
        const int band = 1 + random.below(3);
        level.layout = CellGrid::made(level.layout.columns(), level.layout.rows(), [&](Cell cell) {
            const Tile tile = level.layout.at(cell);
            const bool isPlatform =
                tile != noTile && !m_pack.kind(tile).deadly && !m_pack.kind(tile).goal;
            return isPlatform ? m_platforms[(first + cell.row / band % 2) % m_platforms.size()]
                              : tile;
        });
        return level;
    }

    Pack m_pack;
    std::vector<Level> m_models;
    std::vector<Tile> m_platforms;
    bool m_spins = false;
};

} // namespace

Result<std::unique_ptr<Maker>>
makeTowerMaker(const Pack& style, const std::optional<Level>& favourite, uint64_t /*seed*/)
{
    Pack pack = style;
    for (const TowerPart part : {TowerPart::Platform, TowerPart::Hazard, TowerPart::Goal}) {
        if (const auto tile = tileFor(pack, part); !tile)
            return tl::unexpected(tile.error());
    }
    return std::make_unique<TowerMaker>(pack, favourite ? std::vector{*favourite}
                                                        : modelsOf(style, GameMode::Helix));
}

} // namespace carom
