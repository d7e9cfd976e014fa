#include "core/edits/helix/TowerEdits.h"

#include "core/edits/PackEdits.h"
#include "core/edits/helix/TowerKinds.h"

#include <array>

namespace carom {

Result<void> insertTower(Pack& pack, int position, std::string name)
{
    constexpr std::string_view parts = "=c!G"; // In the order of `TowerPart`.
    // clang-format off
    constexpr std::array<std::string_view, 6> floors{
        "===..=======",
        "======..==!=",
        "=!!======..=",
        "..===!==cc==",
        "===..==!!===",
        "GGGGGGGGGGGG"};
    // clang-format on

    Pack edited = pack;
    std::vector<Tile> tiles;
    for (const std::string_view floor : floors) {
        for (const char part : floor) {
            const Result<Tile> tile =
                part == '.' ? noTile : tileFor(edited, TowerPart(parts.find(part)));
            if (!tile)
                return tl::unexpected(tile.error());
            tiles.push_back(*tile);
        }
    }
    Level level{.name = std::move(name),
                .layout = {int(floors.front().size()), int(floors.size()), std::move(tiles)},
                .overrides = {{&setting("mode"), double(GameMode::Helix)}}};
    return insertLevel(edited, position, std::move(level)).map([&] { pack = std::move(edited); });
}

void turnFloor(Level& level, int row, int columns)
{
    if (!level.layout.contains({0, row}))
        return;
    const int width = level.layout.columns();
    for (const Layer layer : {Layer::Bricks, Layer::Drops}) {
        const CellGrid grid = level.grid(layer);
        std::vector<Tile> tiles(grid.tiles().begin(), grid.tiles().end());
        const auto floor = std::span(tiles).subspan(size_t(grid.indexOf({0, row})), size_t(width));
        std::ranges::rotate(floor, floor.begin() + (width - columns % width) % width);
        level.setGrid(layer, {width, grid.rows(), std::move(tiles)});
    }
}

} // namespace carom
