#pragma once

#include "core/formats/maps/LayeredMap.h"
#include "core/formats/qt/tiled/Classes.h"
#include "core/formats/qt/tiled/Tilesets.h"

#include <unordered_map>

namespace carom::tiled {

/// The tiles that stand for an entry of one of our palettes.
struct OwnTile {
    Layer layer;
    Tile tile;
};
using OwnTiles = std::map<Gid, OwnTile>;

/// Numbers the different tiles and objects of a map, and makes brick kinds of those that are
/// bricks.
class MapKinds {
public:
    MapKinds(Tilesets& tilesets, Classes& classes, OwnTiles own)
        : m_tilesets(tilesets), m_classes(classes), m_own(std::move(own))
    {
    }

    uint32_t tokenOfTile(Gid gid);
    /// `object` is complete, and outlives this.
    uint32_t tokenOfObject(const MapNode& object, const MapNode& layer);
    const std::vector<maps::MapToken>& tokens() const { return m_tokens; }

    /// Adds the kinds and tells of the tokens. Returns the tile of each cell value of `found`. When
    /// the palette is full, the rarest take the kind that is most like them.
    std::vector<Tile> adopt(const MapNode& map, const maps::MapBricks& found, Imported& imported);

private:
    struct Source {
        Gid gid = 0;
        const MapNode* object = nullptr; ///< Null for a tile as it is.
        const MapNode* layer = nullptr;
        std::string name;
    };

    uint32_t add(maps::MapToken token, Source source);
    const MapNode* tileOf(Gid gid) const;
    BrickKind kindOf(const Source& source, Imported& imported);

    Tilesets& m_tilesets;
    Classes& m_classes;
    OwnTiles m_own;
    std::vector<maps::MapToken> m_tokens;
    std::vector<Source> m_sources;
    std::unordered_map<Gid, uint32_t> m_tiles;
    std::map<std::pair<Gid, std::string>, uint32_t> m_objects;
    std::set<std::string> m_texts;
};

} // namespace carom::tiled
