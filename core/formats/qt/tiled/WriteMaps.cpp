#include "core/formats/qt/tiled/MapExchange.h"

#include "core/base/Text.h"
#include "core/edits/PackEdits.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/carom/Versions.h"
#include "core/formats/files/Media.h"
#include "core/formats/qt/tiled/MapObjects.h"
#include "core/formats/qt/tiled/Outline.h"
#include "core/scene/qt/LevelPictures.h"

#include <QImageReader>
#include <QPainter>

#include <array>

namespace carom::tiled {
namespace {

constexpr int sheetColumns = 16;
/// Power-ups come after the room for all kinds, so that no id changes when a kind is added.
constexpr int firstPowerUpId = 256;
static_assert(firstPowerUpId >= limits::brickKinds.most);

std::unique_ptr<const JsonTree> treeOf(const std::string& json)
{
    auto tree = JsonTree::parse(json);
    if (!tree)
        throw std::move(tree.error());
    return std::move(*tree);
}

/// In the proportions of the first level's cells.
QSize tileSizeFor(const Pack& pack)
{
    const auto grid = pack.settingsOf(pack.levels.front()).grid;
    const double shape = (grid.brickHeight + grid.padding) / (grid.brickWidth + grid.padding);
    constexpr int width = 48;
    return {width, qRound(std::clamp(width * shape, 12.0, 192.0))};
}

/// Null if it has none, or if that cannot be read.
QImage textureOf(const BrickKind& kind, const std::filesystem::path& packFile,
                 std::vector<Problem>& losses)
{
    const auto path = findMedia(packFile, kind.texture, textureKeyOf(kind));
    QImageReader reader(path ? QString::fromStdString(path->string()) : QString());
    reader.setAutoTransform(true);
    QImage texture = path ? reader.read() : QImage();
    if (texture.isNull() && !kind.texture.empty()) {
        losses
            .emplace_back(loss(
                "export-media",
                {CAROM_TR(
                     "\"%1\" cannot be read as a picture, so its tile shows only the kind's colour"),
                 {excerpt(kind.texture)}},
                -1))
            .key = textureKeyOf(kind);
    }
    return texture;
}

QImage paintSheet(const Pack& pack, QSize tile, const std::filesystem::path& packFile,
                  std::vector<Problem>& losses)
{
    const int count =
        int(pack.powerUps.empty() ? pack.bricks.size() : firstPowerUpId + pack.powerUps.size());
    QImage sheet(sheetColumns * tile.width(),
                 std::max((count + sheetColumns - 1) / sheetColumns, 1) * tile.height(),
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    int index = 0;
    const auto nextCell = [&] {
        const QPoint corner(index % sheetColumns * tile.width(),
                            index / sheetColumns * tile.height());
        ++index;
        return QRectF(corner, tile).adjusted(1, 1, -1, -1);
    };
    for (const BrickKind& kind : pack.bricks) {
        const QRectF cell = nextCell();
        painter.drawImage(
            cell, brickPicture(pack, tileWithKey(pack.bricks, kind.key), cell.size().toSize()));
        if (const QImage texture = textureOf(kind, packFile, losses); !texture.isNull()) {
            const QRect inside = cell.toRect().adjusted(1, 1, -1, -1);
            painter.drawImage(inside, texture.scaled(inside.size(), Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation));
        }
    }
    index = firstPowerUpId;
    painter.setOpacity(1);
    painter.setPen(QPen(Qt::black, 1.5));
    for (const PowerUp& powerUp : pack.powerUps) {
        const QRectF cell = nextCell();
        const double radius = std::min(cell.width(), cell.height()) * 0.3;
        painter.setBrush(QColor(powerUp.color.rgb));
        painter.drawEllipse(cell.center(), radius, radius);
    }
    return sheet;
}

/// The values that a `.carom` file leaves out, so that they too can be changed in Tiled.
template <typename Entry>
void addLeftOut(MapNode& tile, std::span<const Property<Entry>> table, const Entry& entry)
{
    const auto written = tile.properties();
    for (const auto& row : table) {
        // A map of version 1 would read these back as unknown keys.
        if (!written.contains(row.key) && std::ranges::count(kindKeysOfVersion2, row.key) == 0)
            addValue(tile, row.key, treeOf(row.json(row.get(entry)))->root());
    }
}

MapNode tilesetOf(const Pack& pack, QSize tile, QSize sheet, const std::string& picture)
{
    MapNode tileset{"tileset",
                    {{"firstgid", "1"},
                     {"name", "Carom"},
                     {"tilewidth", std::to_string(tile.width())},
                     {"tileheight", std::to_string(tile.height())},
                     {"tilecount", std::to_string(sheet.height() / tile.height() * sheetColumns)},
                     {"columns", std::to_string(sheetColumns)},
                     {"margin", "0"},
                     {"spacing", "0"}},
                    {{"image",
                      {{"source", picture},
                       {"width", std::to_string(sheet.width())},
                       {"height", std::to_string(sheet.height())}}}}};
    const auto json = treeOf(writeCarom(pack));
    const auto addTiles = [&](const char* key, Holder holder, int id, const auto& palette,
                              auto table) {
        const JsonValue* written = palette.empty() ? nullptr : json->root().find(key)->first;
        for (const auto& entry : palette) {
            MapNode node{"tile",
                         {{"id", std::to_string(id++)},
                          {"type", holder == Holder::Brick ? brickType : powerUpType}}};
            addValue(node, keyProperty, {.type = JsonValue::Type::String, .text = written->key});
            addHolder(node, holder, *written, entry.unknownKeys, pack.propertyTypes, {});
            addLeftOut(node, table, entry);
            tileset.children.push_back(std::move(node));
            written = written->next;
        }
    };
    addTiles("bricks", Holder::Brick, 0, pack.bricks, brickProperties());
    addTiles("powerUps", Holder::PowerUp, firstPowerUpId, pack.powerUps, powerUpOptions());
    return tileset;
}

MapNode tileLayer(int id, const char* name, const CellGrid& grid, size_t tilesBefore)
{
    std::string cells;
    for (int index = 0; index < std::ssize(grid.tiles()); ++index) {
        const Tile tile = grid.tiles()[index];
        cells.append(index == 0 ? "" : ",")
            .append(index % grid.columns() == 0 ? "\n" : "")
            .append(std::to_string(tile == noTile ? 0 : tilesBefore + tile));
    }
    return {"layer",
            {{"id", std::to_string(id)},
             {"name", name},
             {"width", std::to_string(grid.columns())},
             {"height", std::to_string(grid.rows())}},
            {{.name = "data", .attributes = {{"encoding", "csv"}}, .text = cells + '\n'}}};
}

/// `pack` has only the one level.
MapNode mapOf(const Pack& pack, const MapNode& tileset, QSize tile)
{
    const Level& level = pack.levels.front();
    const auto tree = treeOf(writeCarom(pack));
    std::vector<MapNode> shapes = drawObjects(pack, tree->root(), tile);
    MapNode map{"map",
                {{"version", "1.8"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"width", std::to_string(level.layout.columns())},
                 {"height", std::to_string(level.layout.rows())},
                 {"tilewidth", std::to_string(tile.width())},
                 {"tileheight", std::to_string(tile.height())},
                 {"infinite", "0"},
                 {"backgroundcolor", "#161c2e"},
                 {"nextlayerid", "5"},
                 {"nextobjectid", std::to_string(shapes.size() + 1)}}};
    std::vector<std::string> inLayers{"layout", "drops", "objects"};
    if (level.paddlePath && !level.paddlePath->empty())
        inLayers.emplace_back(levelPaddlePath);
    addHolder(map, Holder::Level, *tree->root().find("levels")->first, level.unknownKeys,
              pack.propertyTypes, inLayers);
    addHolder(map, Holder::Pack, tree->root(), pack.unknownKeys, pack.propertyTypes,
              {"pack.bricks", "pack.powerUps", "pack.levels", packPaddlePath});
    map.children.push_back(tileset);
    // Locked and at the bottom, so that it is never in the way of a click.
    if (!shapes.empty() && shapes.front().userType() == fieldType) {
        map.children.push_back(
            {"objectgroup", {{"id", "4"}, {"name", "Field"}, {"locked", "1"}}, {shapes.front()}});
        shapes.erase(shapes.begin());
    }
    map.children.push_back(tileLayer(1, "Bricks", level.layout, 0));
    map.children.push_back(tileLayer(2, "Drops", level.grid(Layer::Drops), firstPowerUpId));
    map.children.push_back(
        {"objectgroup",
         {{"id", "3"}, {"name", "Objects"}, {"color", "#6fd6e8"}, {"draworder", "index"}},
         std::move(shapes)});
    return map;
}

std::vector<Mapping> mappingsOf(const Pack& pack)
{
    std::vector<Mapping> mappings;
    for (const Layer layer : {Layer::Bricks, Layer::Drops}) {
        std::array<bool, 256> used{};
        for (const Level& level : pack.levels) {
            for (const Tile tile : (layer == Layer::Bricks ? level.layout : level.drops).tiles())
                used[tile] = true;
        }
        const size_t before = layer == Layer::Bricks ? 0 : firstPowerUpId;
        for (size_t tile = 1; tile < used.size(); ++tile) {
            if (used[tile])
                mappings.push_back({layer, Tile(tile), "GID " + std::to_string(before + tile)});
        }
    }
    return mappings;
}

/// Of characters that XML can hold, and that Tiled does not take for part of a URL.
std::string pictureNameFor(const std::filesystem::path& target)
{
    QString name = QString::fromStdString(target.stem().string());
    for (QChar& sign : name) {
        if (sign < u' ' || sign == u':' || sign == u'\\' || sign.isNonCharacter())
            sign = u'_';
    }
    return name.toStdString() + "-tiles.png";
}

} // namespace

Result<Export> writeMaps(const Pack& pack, const ExportPaths& paths,
                         std::string (*spell)(const MapNode& map))
{
    Pack single = pack;
    forgetOrigins(single);
    const std::vector<Level> levels = single.levels;
    single.levels.resize(1);
    moveMediaPaths(single, paths.source, paths.target);
    const QSize tile = tileSizeFor(pack);
    Export done{.mappings = mappingsOf(pack)};
    const QImage sheet = paintSheet(pack, tile, paths.source, done.losses);
    const std::string picture = pictureNameFor(paths.target);
    try {
        const MapNode tileset = tilesetOf(single, tile, sheet.size(), picture);
        for (size_t index = 0; index < pack.levels.size(); ++index) {
            single.levels.front() = levels[index];
            const MapNode map = mapOf(single, tileset, tile);
            done.files.push_back({paths.ofLevel(index, pack.levels.size()), spell(map)});
            map.expectWithin(limits::fileBytes, done.files.back().bytes.size());
        }
    } catch (const Problem& problem) {
        return tl::unexpected(problem);
    }
    done.files.push_back({paths.target.parent_path() / picture, pngBytes(sheet)});
    return done;
}

} // namespace carom::tiled
