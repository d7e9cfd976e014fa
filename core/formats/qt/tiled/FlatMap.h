#pragma once

#include "core/formats/qt/tiled/TileData.h"
#include "core/level/Pack.h"

#include <QPointF>
#include <QSizeF>

namespace carom::tiled {

/// The tiles that stand for an entry of one of our palettes.
struct OwnTile {
    Layer layer;
    Tile tile;
};
using OwnTiles = std::map<Gid, OwnTile>;

struct PlacedObject {
    const MapNode* node;
    QPointF offset; ///< Of its layer, in pixels from the corner of the first cell.
};

/// All layers and groups of a map as one, with the topmost tile in each cell.
struct FlatMap {
    int columns = 0;
    int rows = 0;
    std::vector<Gid> bricks; ///< Row by row.
    std::vector<Gid> drops;
    std::vector<PlacedObject> objects;
};

QSizeF tileSizeOf(const MapNode& map);

/// An infinite map is cropped to its tiles, but not below its stated size if `keepSize` is set.
FlatMap flatten(const MapNode& map, bool keepSize, Gid firstGid, const OwnTiles& own,
                std::vector<Problem>& warnings);

} // namespace carom::tiled
