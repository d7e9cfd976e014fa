#include "core/formats/maps/LayeredMap.h"

#include "core/base/Limits.h"
#include "core/formats/grid/model/GridFile.h"
#include "core/formats/maps/ChooseLayers.h"

#include <array>
#include <cmath>

namespace carom::maps {

using grid::Spot;

namespace {

/// The cells in use along one axis.
struct Extent {
    int64_t first = 0;
    int64_t count = 0;

    void include(int64_t index)
    {
        const int64_t end = count == 0 ? index + 1 : std::max(first + count, index + 1);
        first = count == 0 ? index : std::min(first, index);
        count = end - first;
    }
};

/// A tile that is larger than its cell stands on that cell's bottom left corner.
Spot spotOf(const LayeredMap& map, const MapTile& tile, int line)
{
    const MapToken& token = map.tokens[tile.token];
    const double height = std::max(token.height, map.tileHeight);
    return {tile.column * map.tileWidth,
            (tile.row + 1.0) * map.tileHeight - height,
            std::max(token.width, map.tileWidth),
            height,
            tile.token,
            line};
}

/// Tiles that each cover several cells become objects, if they lie on a grid of their own size.
void regridLargeTiles(LayeredMap& map, std::vector<Problem>& warnings)
{
    const auto isLarge = [&](const MapTile& tile) {
        const MapToken& token = map.tokens[tile.token];
        return token.width >= 1.9 * map.tileWidth || token.height >= 1.9 * map.tileHeight;
    };
    const auto layer = std::ranges::find_if(
        map.layers, [&](const MapLayer& one) { return std::ranges::any_of(one.tiles, isLarge); });
    if (layer == map.layers.end() || map.keepsCells)
        return;
    std::vector<Spot> spots;
    for (const MapLayer& each : map.layers) {
        for (const MapTile& tile :
             std::span(each.tiles)
                 .first(std::min(each.tiles.size(),
                                 limits::columns.most * limits::rows.most - spots.size())))
            spots.push_back(spotOf(map, tile, each.line));
    }
    std::vector<Problem> misses;
    snap(spots, frameOf(spots), misses);
    if (!misses.empty() || spots.size() == limits::columns.most * limits::rows.most) {
        warnings.push_back(warningAt(
            layer->line, "import-snap",
            {CAROM_TR("tiles that are larger than a cell have become bricks of one cell")}));
        return;
    }
    for (MapLayer& each : map.layers)
        each.tiles.clear();
    layer->objects.insert(layer->objects.begin(), spots.begin(), spots.end());
}

/// For objects on a grid of their own, as much of the map as fits a level.
Extent extentInMap(double start, double pitch, double size)
{
    const double before = std::floor(start / pitch + 0.01);
    const double count = before + std::floor((size - start) / pitch + 0.01);
    const bool fits = before >= 0 && count > before && count <= double(limits::columns.most);
    return fits ? Extent{-int64_t(before), int64_t(count)} : Extent();
}

} // namespace

Result<MapBricks> findBricks(LayeredMap map, const ImportOptions& options, ImportReport& report,
                             std::vector<Problem>& warnings)
{
    MapBricks found{.frame = {0, 0, map.tileWidth, map.tileHeight}};
    for (const MapToken& token : map.tokens)
        found.uses.push_back({token.text, 0, true});
    if (const auto kept = keepOnlyBricks(map, options, found.uses, report, warnings); !kept)
        return tl::unexpected(kept.error());
    regridLargeTiles(map, warnings);

    std::array<std::vector<Spot>, 2> objects; // Bricks, and drops.
    const auto isDrop = [&](uint32_t token) { return map.tokens[token].role == Role::Drop; };
    for (const MapLayer& layer : map.layers) {
        for (const Spot& object : layer.objects)
            objects[isDrop(object.token) ? 1 : 0].push_back(object);
    }
    const auto tiled = std::ranges::find_if(
        map.layers, [](const MapLayer& layer) { return !layer.tiles.empty(); });
    Extent columns{0, map.columns};
    Extent rows{0, map.rows};
    if (tiled == map.layers.end() && !map.keepsCells && !objects[0].empty()) {
        found.frame = frameOf(objects[0]);
        columns = extentInMap(found.frame.left, found.frame.width, map.columns * map.tileWidth);
        rows = extentInMap(found.frame.top, found.frame.height, map.rows * map.tileHeight);
        // Below the bricks a map has the paddle's room, which the field adds anew.
        if (found.frame.width != map.tileWidth || found.frame.height != map.tileHeight)
            rows.count = std::min<int64_t>(rows.count, 1);
    }
    MapLayer snapped;
    for (const std::vector<Spot>& spots : objects) {
        const std::vector<Cell> cells = snap(spots, found.frame, warnings).cells;
        for (size_t index = 0; index < cells.size(); ++index)
            snapped.tiles.push_back({cells[index].column, cells[index].row, spots[index].token});
    }
    const int line = map.columns == 0 && tiled != map.layers.end() ? tiled->line : map.line;
    map.layers.push_back(std::move(snapped));
    for (const MapLayer& layer : map.layers) {
        for (const MapTile& tile : layer.tiles) {
            columns.include(tile.column);
            rows.include(tile.row);
        }
    }
    const auto fits = limits::check(limits::columns, columns.count).and_then([&] {
        return limits::check(limits::rows, rows.count);
    });
    if (!fits)
        return grid::atLine(fits.error(), line);

    found.columns = int(columns.count);
    found.rows = int(rows.count);
    found.frame.left += double(columns.first) * found.frame.width;
    found.frame.top += double(rows.first) * found.frame.height;
    found.bricks.resize(columns.count * rows.count);
    found.drops.resize(found.bricks.size());
    for (const MapLayer& layer : map.layers) {
        const std::vector<uint32_t> below =
            layer.tiles.empty() ? std::vector<uint32_t>() : found.bricks;
        int covered = 0;
        for (const MapTile& tile : layer.tiles) {
            const int64_t index =
                (tile.row - rows.first) * columns.count + tile.column - columns.first;
            covered +=
                !isDrop(tile.token) && below[index] != 0 && below[index] != tile.token + 1 ? 1 : 0;
            (isDrop(tile.token) ? found.drops : found.bricks)[index] = tile.token + 1;
            found.uses[tile.token].empty = false;
        }
        if (covered > 0)
            warnings.push_back(
                warningAt(layer.line, "import-overlap",
                          {CAROM_TR("bricks left out, since another lies in the same cell: %1"),
                           {std::to_string(covered)}}));
    }
    return found;
}

} // namespace carom::maps
