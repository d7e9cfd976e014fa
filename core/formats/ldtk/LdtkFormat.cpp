#include "core/formats/ldtk/LdtkFormat.h"

#include "core/base/Encoding.h"
#include "core/base/Lines.h"
#include "core/base/Text.h"
#include "core/formats/carom/PropertyValues.h"
#include "core/formats/files/ReadFile.h"
#include "core/formats/grid/GridFormat.h"
#include "core/formats/json/JsonReader.h"
#include "core/formats/maps/LayeredMap.h"
#include "core/formats/tokens/Colors.h"
#include "core/formats/tokens/Tokens.h"

#include <cmath>

namespace carom {
namespace {

using maps::MapLayer;
using maps::Role;
using Type = JsonValue::Type;

/// A null value if there is no such member, so that what is optional reads as empty.
const JsonValue& memberOf(const JsonValue& object, std::string_view key)
{
    static const JsonValue none;
    const JsonValue* member = object.find(key);
    return member ? *member : none;
}

class LdtkReader : JsonReader {
public:
    LdtkReader(GridFile& file, const ImportOptions& options) : m_file(file), m_options(options) {}

    void read(const JsonValue& root)
    {
        for (const JsonValue& layer : memberOf(memberOf(root, "defs"), "layers"))
            m_definitions[std::string(memberOf(layer, "identifier").text)] = &layer;
        if (root.find("layerInstances"))
            readLevel(root);
        for (const JsonValue& level : memberOf(root, "levels"))
            readLevel(level);
        for (const JsonValue& world : memberOf(root, "worlds")) {
            for (const JsonValue& level : memberOf(world, "levels"))
                readLevel(level);
        }
        if (m_file.grids.empty())
            refuse(root, "no-levels", {CAROM_TR("the file has no level")});
    }

private:
    template <typename Value>
    static Value orThrow(Result<Value> result)
    {
        if (!result)
            throw std::move(result.error());
        if constexpr (!std::is_void_v<Value>)
            return std::move(*result);
    }

    double number(const JsonValue& object, const char* key, double least,
                  std::optional<double> missing = {})
    {
        double found = missing.value_or(0);
        if (!missing || object.find(key))
            enter(required(object, key), [&](const JsonValue& value) {
                found = valueOf(value, {.range = {least, 1e8}});
            });
        return found;
    }

    std::pair<double, double> point(const JsonValue& list) const
    {
        expect(list, Type::Array);
        if (list.size != 2)
            refuse(list, "bad-value", {CAROM_TR("must be a list of two numbers")});
        const PropertyInfo range{.range = {-1e8, 1e8}};
        return {valueOf(*list.first, range), valueOf(*list.first->next, range)};
    }

    void readLevel(const JsonValue& level)
    {
        const JsonValue& elsewhere = memberOf(level, "externalRelPath");
        if (elsewhere.type != Type::String || memberOf(level, "layerInstances").type == Type::Array)
            return addLevel(level);
        const std::filesystem::path path = m_file.path.parent_path() / elsewhere.text;
        // Reading a pipe or a device might never end.
        if (std::error_code error; !is_regular_file(path, error))
            refuse(elsewhere, "unreadable",
                   {CAROM_TR("\"%1\" is missing, or is not a regular file"),
                    {excerpt(elsewhere.text)}});
        const size_t warnings = m_file.warnings.size();
        const size_t notes = m_file.notes.size();
        try {
            const std::string bytes = orThrow(readFile(path));
            expectWithin(elsewhere, limits::fileBytes, m_bytes += bytes.size());
            addLevel(orThrow(JsonTree::parse(decodeAnyText(bytes)))->root());
        } catch (Problem& problem) {
            problem.file = path.string();
            throw;
        }
        for (const auto told : {std::span(m_file.warnings).subspan(warnings),
                                std::span(m_file.notes).subspan(notes)}) {
            for (Problem& problem : told)
                problem.file = path.string();
        }
    }

    CustomProperties fieldsOf(const JsonValue& owner)
    {
        CustomProperties values;
        for (const JsonValue& field : memberOf(owner, "fieldInstances")) {
            const JsonValue& value = memberOf(field, "__value");
            const auto json = propertyJson(value.json());
            if (!json)
                refuse(value, json.error().code, json.error().message);
            if (value.type != Type::Null)
                values[string(required(field, "__identifier"))] = *json;
        }
        return values;
    }

    /// `make` gives the kind of a token that is new in this level.
    template <typename Make>
    uint32_t tokenFor(const std::string& text, Role role, Make make)
    {
        const auto [known, fresh] = m_indexes.try_emplace(text, uint32_t(m_kinds.size()));
        if (fresh) {
            m_map.tokens.push_back({text, role});
            m_kinds.push_back(make());
        }
        return known->second;
    }

    void readEntities(const JsonValue& instance, double left, double top, MapLayer& layer)
    {
        for (const JsonValue& entity : memberOf(instance, "entityInstances")) {
            const std::string name = string(required(entity, "__identifier"));
            const CustomProperties fields = fieldsOf(entity);
            std::string text = name;
            for (const auto& [key, json] : fields)
                text += ' ' + key + '=' + grid::plainValue(json);
            const uint32_t token = tokenFor(text, maps::roleOf(name), [&] {
                BrickKind kind{.key = 0, .name = text};
                // Every entity of a type has its colour, so kinds that differ in fields get their
                // own.
                kind.color = (fields.empty() ? Color::parse(memberOf(entity, "__smartColor").text)
                                             : std::nullopt)
                                 .value_or(grid::colorMentionedIn(text).value_or(Color()));
                for (const auto& [key, json] : fields) {
                    if (auto fault = grid::takeProperty(kind, key, json))
                        m_file.warnings
                            .emplace_back(warningAt(entity.line, "bad-value", std::move(*fault)))
                            .key = excerpt(key);
                }
                return kind;
            });
            const auto [x, y] = point(required(entity, "px"));
            const auto [pivotX, pivotY] =
                entity.find("__pivot") ? point(*entity.find("__pivot")) : std::pair(0.0, 0.0);
            const double side = number(instance, "__gridSize", 1);
            const double width = number(entity, "width", 0, side);
            const double height = number(entity, "height", 0, side);
            layer.objects.push_back({left + x - pivotX * width, top + y - pivotY * height, width,
                                     height, token, entity.line});
        }
    }

    uint32_t tokenOfValue(const std::string& layer, const JsonValue& cell)
    {
        const JsonValue* described = &cell;
        if (const auto definition = m_definitions.find(layer); definition != m_definitions.end()) {
            for (const JsonValue& value : memberOf(*definition->second, "intGridValues"))
                described = memberOf(value, "value").number == cell.number ? &value : described;
        }
        const std::string_view name = memberOf(*described, "identifier").text;
        const std::string text = name.empty() ? layer + ' ' + cell.json() : std::string(name);
        return tokenFor(text, Role::Unknown, [&] {
            // Black is what LDtk starts with, and would not show.
            const auto own = Color::parse(memberOf(*described, "color").text);
            return BrickKind{.key = 0,
                             .name = text,
                             .color = own && own->rgb != 0
                                          ? *own
                                          : grid::colorMentionedIn(text).value_or(Color())};
        });
    }

    void readLayer(const JsonValue& instance)
    {
        MapLayer layer{.name = string(required(instance, "__identifier")), .line = instance.line};
        layer.shown = memberOf(instance, "visible").type != Type::Flag ||
                      memberOf(instance, "visible").number != 0;
        const double side = number(instance, "__gridSize", 1);
        const double left = number(instance, "__pxTotalOffsetX", -1e8, 0);
        const double top = number(instance, "__pxTotalOffsetY", -1e8, 0);
        const auto place = [&](double x, double y, uint32_t token) {
            if (side == m_map.tileWidth)
                layer.tiles.push_back({int32_t(std::floor((x + left) / side + 0.5)),
                                       int32_t(std::floor((y + top) / side + 0.5)), token});
            else
                layer.objects.push_back({x + left, y + top, side, side, token, instance.line});
        };
        const JsonValue& cells = memberOf(instance, "intGridCsv");
        const auto columns = size_t(cells.first ? number(instance, "__cWid", 1) : 1);
        size_t index = 0;
        for (const JsonValue& cell : cells) {
            const size_t row = index / columns;
            if (valueOf(cell, {.type = ValueType::Integer, .range = {0, 1e9}}) != 0)
                place(std::min(double(index % columns) * side, 1e9),
                      std::min(double(row) * side, 1e9), tokenOfValue(layer.name, cell));
            ++index;
        }
        if (!cells.first && memberOf(instance, "intGrid").first)
            refuse(instance, "format",
                   {CAROM_TR("the project is from before LDtk 0.8; save it again in a newer one")});
        for (const JsonValue& tile : memberOf(instance, "gridTiles")) {
            const auto [x, y] = point(required(tile, "px"));
            const std::string text =
                layer.name + ' ' +
                (tile.find("t") ? *tile.find("t") : memberOf(tile, "src")).json();
            place(x, y,
                  tokenFor(text, Role::Unknown, [&] { return BrickKind{.key = 0, .name = text}; }));
        }
        readEntities(instance, left, top, layer);
        m_map.layers.insert(m_map.layers.begin(), std::move(layer));
    }

    void addLevel(const JsonValue& level)
    {
        const JsonValue& instances = required(level, "layerInstances");
        expectWithin(instances, limits::objects, instances.size);
        m_map = {.line = level.line};
        m_indexes.clear();
        m_kinds.clear();
        // The cells are those of the layer that is most likely to be bricks.
        int likeliest = -1;
        for (const JsonValue& instance : instances) {
            const Role role = maps::roleOf(memberOf(instance, "__identifier").text);
            const bool hasCells =
                memberOf(instance, "intGridCsv").first || memberOf(instance, "gridTiles").first;
            if (const int rank = !hasCells             ? 0
                                 : role == Role::Other ? 1
                                 : role == Role::Brick ? 3
                                                       : 2;
                rank > likeliest) {
                likeliest = rank;
                m_map.tileWidth = m_map.tileHeight = number(instance, "__gridSize", 1);
                m_map.columns = int(number(instance, "__cWid", 0));
                m_map.rows = int(number(instance, "__cHei", 0));
            }
        }
        for (const JsonValue& instance : instances)
            readLayer(instance);
        const maps::MapBricks bricks =
            orThrow(findBricks(std::move(m_map), m_options, m_file, m_file.warnings));

        grid::FoundGrid found{.name = std::string(memberOf(level, "identifier").text),
                              .line = level.line,
                              .columns = bricks.columns,
                              .rows = bricks.rows,
                              .cellShape = bricks.frame.height / bricks.frame.width,
                              .properties = fieldsOf(level)};
        std::vector<uint16_t> tokens{0};
        for (const TokenUse& use : bricks.uses) {
            const grid::Token token{.text = use.text,
                                    .kind = m_kinds[tokens.size() - 1],
                                    .isNoBrick = true,
                                    .line = level.line};
            tokens.push_back(use.count == 0 ? 0 : orThrow(m_file.count(token)));
            grid::Token& known = m_file.tokens[tokens.back()];
            known.count += std::max<int64_t>(use.count - 1, 0);
            known.isNoBrick = known.isNoBrick && use.empty;
        }
        for (const uint32_t cell : bricks.bricks)
            found.cells.push_back(tokens[cell]);
        orThrow(m_file.add(std::move(found)));
    }

    GridFile& m_file;
    const ImportOptions& m_options;
    std::map<std::string, const JsonValue*> m_definitions; ///< Of the layers.
    size_t m_bytes = 0;                                    ///< Of the levels in files of their own.

    // Of the level in hand.
    maps::LayeredMap m_map;
    std::map<std::string, uint32_t> m_indexes;
    std::vector<BrickKind> m_kinds;
};

Result<GridFile> scan(std::string_view bytes, const std::filesystem::path& path, ImportJob& job)
{
    return JsonTree::parse(decodeAnyText(bytes))
        .and_then([&](const auto& tree) -> Result<GridFile> {
            try {
                GridFile file;
                file.path = path;
                LdtkReader(file, job.options).read(tree->root());
                return file;
            } catch (const Problem& problem) {
                return tl::unexpected(problem);
            }
        });
}

bool recognises(std::string_view start)
{
    const auto has = [&](const char* text) { return start.find(text) != std::string_view::npos; };
    return trimmed(start).starts_with('{') && !has("\"format\"") &&
           (has("\"LDtk Project JSON\"") || has("\"layerInstances\""));
}

} // namespace

const Format& ldtkFormat()
{
    static const Format format{.key = "ldtk",
                               .label = CAROM_TR("LDtk project"),
                               .extensions = {"ldtk", "ldtkl"},
                               .recognises = recognises,
                               .read = readByScanning<scan>,
                               .scan = scan};
    return format;
}

} // namespace carom
