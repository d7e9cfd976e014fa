#include "core/formats/qt/tiled/MapExchange.h"

#include "core/formats/TextFile.h"
#include "core/formats/qt/tiled/ForeignTiles.h"
#include "core/formats/qt/tiled/MapObjects.h"
#include "core/level/PackEdits.h"
#include "core/level/Text.h"

namespace carom::tiled {
namespace {

void checkRoot(const MapNode& map)
{
    if (map.name != "map")
        map.refuse("format",
                   {CAROM_TR("expected Tiled's \"%1\", not \"%2\""), {"map", excerpt(map.name)}});
    if (!map.find("orientation"))
        map.refuse("missing-key", {CAROM_TR("the key \"%1\" is missing"), {"orientation"}});
    if (const std::string orientation = map.keyword("orientation"); orientation != "orthogonal")
        map.refuse("orientation",
                   {CAROM_TR("the map is %1; only an orthogonal one is a grid of bricks"),
                    {excerpt(orientation)}});
}

std::string paletteKeyOf(const MapNode& tile)
{
    const auto json = jsonIn(tile, keyProperty);
    return json ? std::string(json->root().text) : tile.property(keyProperty);
}

/// Enters the tiles that have a type and a key of ours into the palettes.
OwnTiles draftPalettes(const Tilesets& tilesets, Draft& pack)
{
    OwnTiles own;
    std::map<std::string, Tile> bricks;
    std::map<std::string, Tile> powerUps;
    for (const auto& [gid, tile] : tilesets.described()) {
        const std::string type = lowerCase(tile->userType());
        const bool isBrick = type == brickType;
        if (!isBrick && type != lowerCase(powerUpType))
            continue;
        const std::string key = paletteKeyOf(*tile);
        if (QString::fromStdString(key).toUcs4().size() != 1)
            continue;
        auto& palette = isBrick ? bricks : powerUps;
        const auto [known, fresh] = palette.try_emplace(key, Tile(palette.size() + 1));
        tile->expectWithin(isBrick ? limits::brickKinds : limits::powerUps, palette.size());
        // A second brick with the same key becomes a kind of its own, like a foreign tile.
        if (fresh || !isBrick)
            own[gid] = {isBrick ? Layer::Bricks : Layer::Drops, known->second};
        if (!fresh)
            continue;
        Draft& entry = pack.member(isBrick ? "bricks" : "powerUps", *tile).member(key, *tile);
        for (const auto& [name, property] : tile->properties()) {
            if (name.substr(0, name.find(':')) != keyProperty)
                entry.take(name, *property);
        }
    }
    return own;
}

/// Of a foreign map's properties, those count that have a name and a value of ours.
bool suitsLevel(const std::string& name, const MapNode& property)
{
    if (const Setting* row = findSetting(name))
        return row->parse(trimmed(property.value())).has_value();
    const std::string type = property.keyword("type");
    return (name == "name" || name == "author") && (type.empty() || type == "string");
}

void draftSettings(const MapNode& map, bool ours, const std::string& title, Draft& pack)
{
    Draft level(map);
    pack.member("format", map).set("\"carom\"");
    pack.member("version", map).set("1");
    if (!ours) {
        pack.member("title", map).set(jsonString(title));
        level.member("name", map).set(jsonString(title));
    }
    for (const auto& [name, property] : map.properties()) {
        if (ours && name.starts_with(packPrefix))
            pack.take(name.substr(packPrefix.size()), *property);
        else if (ours || suitsLevel(name, *property))
            level.take(name, *property);
    }
    level.member("layout", map).set("[]");
    pack.member("levels", map).set("[]").append(map) = std::move(level);
}

CellGrid gridOf(const FlatMap& flat, const std::vector<Gid>& cells, const OwnTiles& own)
{
    std::vector<Tile> tiles;
    tiles.reserve(cells.size());
    for (const Gid gid : cells)
        tiles.push_back(gid == 0 ? noTile : own.at(gid).tile);
    return {flat.columns, flat.rows, std::move(tiles)};
}

/// Bricks get the proportions of the map's cells.
void fitForeignField(const MapNode& map, Pack& pack)
{
    const auto grid = pack.settingsOf({}).grid;
    const QSizeF tile = tileSizeOf(map);
    const double shape = std::clamp(tile.height() / tile.width(), 0.125, 8.0);
    const double height = (grid.brickWidth + grid.padding) * shape - grid.padding;
    pack.setPackValue(setting("grid.brickHeight"), qRound(height * 1000) / 1000.0);
    fitFieldToGrid(pack);
}

LoadedPack read(const MapNode& map, const std::filesystem::path& file)
{
    checkRoot(map);
    const bool ours = lowerCase(map.property(std::string(packPrefix) + "format")) == "carom";
    std::vector<Problem> warnings;
    MapFiles files(file);
    Tilesets tilesets(map, files, warnings);

    Draft draft(map);
    OwnTiles own = draftPalettes(tilesets, draft);
    draftSettings(map, ours, decodeAnyText(file.stem().string()), draft);
    Pack pack = draft.read(warnings);

    const FlatMap flat = flatten(map, ours, tilesets.first(), own, warnings);
    adoptTiles(map, flat.bricks, tilesets, pack, own, warnings);
    Level& level = pack.levels.front();
    level.layout = gridOf(flat, flat.bricks, own);
    level.setGrid(Layer::Drops, gridOf(flat, flat.drops, own));
    if (flat.drops.empty())
        level.drops = {};
    if (!ours) {
        fitForeignField(map, pack);
        if (pack.powerUps.empty())
            pack.powerUps.assign(standardPowerUps().begin(), standardPowerUps().end());
    }
    readObjects(map, flat.objects, files, pack, warnings);
    return {std::move(pack), std::move(warnings)};
}

} // namespace

Result<LoadedPack> readMap(std::string_view bytes, const std::filesystem::path& file)
{
    try {
        return read(parseNodes(bytes, {}), file);
    } catch (const Problem& problem) {
        return tl::unexpected(problem);
    }
}

} // namespace carom::tiled
