#include "core/lab/design/Importance.h"

#include "core/game/GameList.h"
#include "core/lab/Playing.h"

#include <cmath>

namespace carom {
namespace {

constexpr double shareLeftOut = 0.08;
constexpr int mostGamesOverTrials = 48;

/// Indexes into the wall, which for a seed are always the same.
std::vector<int> leftOut(std::span<const int> bricks, uint64_t seed)
{
    Random random(seed, Random::Stream::Decoration);
    std::vector<int> out;
    std::ranges::copy_if(bricks, std::back_inserter(out),
                         [&](int /*index*/) { return random.between(0, 1) < shareLeftOut; });
    return out;
}

Level without(Level level, const BrickWall& wall, std::span<const int> bricks)
{
    std::map<int, std::vector<Cell>> byGroup;
    for (const int index : bricks)
        byGroup[wall.groupOf(index)].push_back(wall.cellOf(index));
    for (const auto& [group, cells] : byGroup) {
        CellGrid& layout = group < 0 ? level.layout : level.groups[group].layout;
        layout = layout.painted(cells, noTile);
    }
    return level;
}

} // namespace

void weighBricks(const Trial& trial, const Effort& effort,
                 const std::function<void(const HeatMap&)>& found)
{
    const auto whole = makeGame(trial.pack, trial.level(), 0);
    const BrickWall& wall = whole->bricks();
    std::vector<int> bricks;
    for (int index = 0; index < std::ssize(wall.allTiles()); ++index) {
        if (wall.allTiles()[index] != noTile)
            bricks.push_back(index);
    }
    std::vector<Summary> lacking(wall.allTiles().size());
    Summary all;
    for (int count = trial.games; count <= mostGamesOverTrials * trial.games;
         count += std::min(count, 8 * trial.games)) {
        std::vector<uint8_t> won(size_t(count - all.games));
        if (!playEach(0, int(won.size()), effort, [&](int index, int /*job*/) {
                const uint64_t seed = trial.seed + all.games + index;
                const auto game =
                    makeGame(trial.pack, without(trial.level(), wall, leftOut(bricks, seed)), seed);
                won[index] =
                    playGame(*game, trial.player, seed, trial.seconds, nullptr, effort.stop)
                                .outcome == Outcome::Won
                        ? 1
                        : 0;
            }))
            return;
        for (const int wins : won) {
            for (const int brick : leftOut(bricks, trial.seed + all.games)) {
                ++lacking[brick].games;
                lacking[brick].won += wins;
            }
            ++all.games;
            all.won += wins;
        }

        HeatMap map{wall.lattice().bounds(),
                    wall.lattice().columns(),
                    wall.lattice().rows(),
                    std::vector<std::optional<double>>(wall.tiles().size()),
                    {-0.02, 0.02}};
        for (const int brick : bricks) {
            const Summary& out = lacking[brick];
            const Summary in{all.games - out.games, all.won - out.won};
            const double change = out.games > 0 ? out.winRate() - in.winRate() : 0;
            if (brick < std::ssize(map.values))
                map.values[brick] = change;
            else
                map.ofGroups.push_back({brick, change});
            // By two and a half standard errors, since so many are asked about.
            if (change * change * out.games <=
                6.25 * all.winRate() * (1 - all.winRate()) / (1 - shareLeftOut))
                map.unsure.push_back(brick);
            map.range = {std::min(map.range.low, -std::abs(change)),
                         std::max(map.range.high, std::abs(change))};
        }
        found(map);
    }
}

} // namespace carom
