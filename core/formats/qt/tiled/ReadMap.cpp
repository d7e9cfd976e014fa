#include "core/formats/qt/tiled/MapExchange.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/formats/qt/tiled/MapObjects.h"
#include "core/formats/qt/tiled/PropertyValues.h"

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
            if (withoutSuffix(name) != keyProperty)
                entry.takeFor(isBrick ? Holder::Brick : Holder::PowerUp, name, *property);
        }
    }
    return own;
}

/// Those with a name and a value of ours count, and all others are custom properties.
void draftForeignProperty(const std::string& name, const MapNode& property, Draft& level,
                          std::vector<Problem>& warnings)
{
    const Setting* row = findSetting(name);
    const Result<double> value = row ? row->parse(trimmed(property.value())) : Result<double>();
    if (!value)
        warnings.emplace_back(property.warning("bad-value", value.error().message)).key = name;
    const bool isName = (name == "name" || name == "author") && jsonOf(property).starts_with('"');
    if (isName || (row && value))
        level.take(name, property);
    else
        level.takeCustom(name, property);
}

Pack draftedPack(const MapNode& map, bool ours, const std::string& title, Classes& classes,
                 Draft& draft, std::vector<Problem>& warnings)
{
    Draft level(map);
    draft.member("format", map).set("\"carom\"");
    draft.member("version", map).set("1");
    if (!ours) {
        draft.member("title", map).set(jsonString(title));
        level.member("name", map).set(jsonString(title));
    }
    const auto properties = classes.propertiesOf(map);
    for (const auto& [name, property] : properties) {
        if (!ours)
            draftForeignProperty(name, *property, level, warnings);
        else if (name.starts_with(packPrefix))
            draft.take(name.substr(packPrefix.size()), *property);
        else
            level.takeFor(Holder::Level, name, *property);
    }
    level.member("layout", map).set("[]");
    draft.member("levels", map).set("[]").append(map) = std::move(level);
    Pack pack = draft.read(warnings);
    for (const auto& [name, property] : properties) {
        if (!ours && pack.levels[0].properties.contains(name))
            declare(pack, Holder::Level, name, *property);
    }
    return pack;
}

Imported read(const MapNode& map, const std::filesystem::path& file, ImportJob& job)
{
    checkRoot(map);
    const bool ours = lowerCase(map.property(std::string(packPrefix) + "format")) == "carom";
    Imported done;
    MapFiles files(file);
    Tilesets tilesets(map, files, done.warnings);
    Classes classes(file, job, done.warnings);
    Inheritance inheritance(files, tilesets, classes);

    Draft draft(map);
    MapKinds kinds(tilesets, classes, draftPalettes(tilesets, draft));
    Pack& pack = done.pack =
        draftedPack(map, ours, decodeAnyText(file.stem().string()), classes, draft, done.warnings);

    MapContent content = readLayers(map, ours, tilesets, inheritance, kinds, done.warnings);
    auto found = findBricks(std::move(content.layered), job.options, done, done.warnings);
    if (!found)
        throw std::move(found.error());
    const std::vector<Tile> tiles = kinds.adopt(map, *found, done);
    for (const Layer layer : {Layer::Bricks, Layer::Drops}) {
        const std::vector<uint32_t>& cells = layer == Layer::Bricks ? found->bricks : found->drops;
        pack.levels[0].setGrid(layer, CellGrid::made(found->columns, found->rows, [&](Cell cell) {
                                   return tiles[cells[cell.row * found->columns + cell.column]];
                               }));
    }
    if (found->drops.empty())
        pack.levels[0].drops = {};
    if (!ours) {
        fitFields(pack, std::array{found->frame.height / found->frame.width});
        if (pack.powerUps.empty())
            pack.powerUps.assign(standardPowerUps().begin(), standardPowerUps().end());
    }
    readObjects(map, std::move(content.objects), found->frame, inheritance, pack, done.warnings);
    return done;
}

} // namespace

Result<Imported> readMap(std::string_view bytes, const std::filesystem::path& file, ImportJob& job)
{
    try {
        return read(parseNodes(bytes, {}), file, job);
    } catch (const Problem& problem) {
        return tl::unexpected(problem);
    }
}

} // namespace carom::tiled
