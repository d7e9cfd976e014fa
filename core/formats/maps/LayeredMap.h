#pragma once

#include "core/formats/grid/model/Snapping.h"

/// A map as Tiled and LDtk have it, and finding the bricks among all else that it holds.
namespace carom::maps {

enum class Role { Unknown, Brick, Drop, Other };
/// What a name such as `BlueBricks` or `paddle` says.
Role roleOf(std::string_view name);

/// What a tile or an object is.
struct MapToken {
    std::string text;
    Role role = Role::Unknown;
    Role hint = Role::Unknown; ///< Counts for less than the name of its layer.
    bool isOwn = false;        ///< Of Carom's palettes, and so never scenery, nor lost by hiding.
    double width = 0;          ///< Of a tile's picture, if that is known.
    double height = 0;
};

struct MapTile {
    int32_t column;
    int32_t row;
    uint32_t token;
};

struct MapLayer {
    std::string name;
    std::vector<std::string> groups; ///< That it lies in.
    int line = 0;
    bool shown = true;
    std::vector<MapTile> tiles;
    std::vector<grid::Spot> objects;
};

struct LayeredMap {
    int columns = 0; ///< Both are 0 if it is to be cropped to its tiles.
    int rows = 0;
    double tileWidth = 1;
    double tileHeight = 1;
    bool keepsCells = false; ///< Its cells are the level's, whatever lies on them.
    int line = 0;
    std::vector<MapToken> tokens;
    std::vector<MapLayer> layers; ///< Bottom first.
};

struct MapBricks {
    CellFrame frame;
    int columns = 0;
    int rows = 0;
    std::vector<uint32_t> bricks; ///< Row by row: 0, or one more than a token.
    std::vector<uint32_t> drops;
    std::vector<TokenUse> uses; ///< By token. One that is empty was never placed.
};

Result<MapBricks> findBricks(LayeredMap map, const ImportOptions& options, ImportReport& report,
                             std::vector<Problem>& warnings);

} // namespace carom::maps
