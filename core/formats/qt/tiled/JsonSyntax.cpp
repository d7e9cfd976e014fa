#include "core/formats/qt/tiled/Syntax.h"

#include "core/base/Text.h"
#include "core/formats/json/JsonOut.h"
#include "core/formats/json/JsonTree.h"

#include <algorithm>
#include <set>

namespace carom::tiled {
namespace {

using Type = JsonValue::Type;

/// The nodes that JSON gathers in lists, and the keys of those.
const std::map<std::string, std::string> listOf{{"tileset", "tilesets"},   {"tile", "tiles"},
                                                {"object", "objects"},     {"layer", "layers"},
                                                {"objectgroup", "layers"}, {"chunk", "chunks"}};

std::string plainText(const JsonValue& value)
{
    return value.type == Type::String ? std::string(value.text) : value.json();
}

/// Each item of a list has its type beside its value.
std::string untyped(const JsonValue& value)
{
    if (value.type != Type::Array && value.type != Type::Object)
        return value.json();
    std::string all;
    for (const JsonValue& part : value) {
        const bool isItem = value.type == Type::Array && part.find("type") && part.find("value");
        all += (all.empty() ? "" : ", ") +
               (value.type == Type::Object ? jsonString(part.key) + ": " : "") +
               untyped(isItem ? *part.find("value") : part);
    }
    return value.type == Type::Array ? '[' + all + ']' : '{' + all + '}';
}

class NodeReader {
public:
    explicit NodeReader(std::string_view file) : m_file(file) {}

    MapNode read(const JsonValue& object, std::string name) const
    {
        MapNode node = nodeAt(object, std::move(name));
        if (object.type != Type::Object)
            node.refuse("bad-value", {CAROM_TR("must be an object in { }, not %1"),
                                      {excerpt(plainText(object))}});
        for (const JsonValue& member : object)
            readMember(member, node);
        if (node.name == "layer")
            finishLayer(node);
        if (node.find("image")) {
            MapNode image = nodeAt(object, "image");
            image.attributes = {{"source", node.string("image")},
                                {"trans", node.string("transparentcolor")}};
            for (const char* side : {"width", "height"}) {
                if (const std::string* pixels = node.find(std::string("image") + side))
                    image.attributes.emplace_back(side, *pixels);
            }
            node.children.push_back(std::move(image));
        }
        return node;
    }

    MapNode readProperties(const JsonValue& list) const
    {
        MapNode properties = nodeAt(list, "properties");
        for (const JsonValue& entry : list) {
            MapNode& property = properties.children.emplace_back(
                list.type == Type::Array ? read(entry, "property") : nodeAt(entry, "property"));
            // Before Tiled 1.2, values stood under their names.
            if (list.type == Type::Object)
                property.attributes = {{"name", std::string(entry.key)},
                                       {"value", plainText(entry)}};
            if (const JsonValue* value = list.type == Type::Array ? entry.find("value") : &entry;
                value && value->type != Type::String)
                property.attributes.emplace_back("json", untyped(*value));
        }
        return properties;
    }

private:
    MapNode nodeAt(const JsonValue& value, std::string name) const
    {
        return {.name = std::move(name), .line = value.line, .file = m_file};
    }

    void readMember(const JsonValue& member, MapNode& node) const
    {
        const std::string key = lowerCase(member.key);
        if (key == "data") {
            node.text = member.type == Type::Array ? "" : plainText(member);
            for (const JsonValue& cell : member)
                node.text.append(plainText(cell)).append(1, ',');
            node.line = member.line;
        } else if (key == "properties") {
            node.children.push_back(readProperties(member));
        } else if (key == "polyline" || key == "polygon") {
            std::string points;
            for (const JsonValue& entry : member) {
                const MapNode point = read(entry, "point");
                points += numberText(point.number("x")) + ',' + numberText(point.number("y")) + ' ';
            }
            node.children.emplace_back(nodeAt(member, key)).attributes = {{"points", points}};
        } else if ((key == "ellipse" && member.number != 0) || (key == "text" && member.first)) {
            node.children.push_back(nodeAt(member, key));
        } else if ((key == "object" || key == "tileset") && member.type == Type::Object) {
            node.children.push_back(read(member, key));
        } else if (std::ranges::any_of(listOf,
                                       [&](const auto& list) { return list.second == key; })) {
            for (const JsonValue& entry : member) {
                node.children.push_back(read(entry, key.substr(0, key.size() - 1)));
                // Before Tiled 1.2, tiles stood under their ids.
                if (member.type == Type::Object)
                    node.children.back().attributes.emplace_back("id", entry.key);
            }
        } else if (!member.first && member.type != Type::Null) {
            node.attributes.emplace_back(key, plainText(member));
        }
    }

    /// TMX tells layers apart by their elements' names, and wraps their cells in one of its own.
    static void finishLayer(MapNode& layer)
    {
        if (const std::string type = layer.keyword("type"); type != "tilelayer" && !type.empty()) {
            layer.name = type;
            return;
        }
        MapNode data{.name = "data",
                     .attributes = {{"encoding", layer.string("encoding")},
                                    {"compression", layer.string("compression")}},
                     .children = std::move(layer.children),
                     .text = std::move(layer.text),
                     .line = layer.line,
                     .file = layer.file};
        layer.text.clear();
        layer.children.clear();
        if (const MapNode* properties = data.child("properties"))
            layer.children.push_back(*properties);
        layer.children.push_back(std::move(data));
    }

    std::string_view m_file;
};

JsonOut attributeJson(const MapNode& node, const std::string& key, const std::string& value)
{
    static const std::set<std::string> texts{"version", "orientation", "renderorder",     "name",
                                             "type",    "draworder",   "backgroundcolor", "color"};
    if (key == "infinite" || key == "locked")
        return JsonOut::raw(value == "0" ? "false" : "true");
    const std::string type = node.string("type");
    const bool isText = key == "value" ? type == "string" || type == "color" || type == "file"
                                       : texts.contains(key);
    return isText ? JsonOut::string(value) : JsonOut::raw(value);
}

JsonOut pointsJson(std::string_view points)
{
    JsonOut list = JsonOut::array();
    while (!points.empty()) {
        const std::string_view point = points.substr(0, points.find(' '));
        const size_t comma = point.find(',');
        list.append(JsonOut()
                        .add("x", JsonOut::raw(std::string(point.substr(0, comma))))
                        .add("y", JsonOut::raw(std::string(point.substr(comma + 1)))));
        points.remove_prefix(std::min(point.size() + 1, points.size()));
    }
    return list;
}

JsonOut nodeJson(const MapNode& node)
{
    JsonOut json;
    const bool isLayer = node.name == "layer" || node.name == "objectgroup";
    if (isLayer || node.name == "map")
        json.add("type", JsonOut::string(node.name == "layer" ? "tilelayer" : node.name));
    for (const auto& [key, value] : node.attributes)
        json.add(key, attributeJson(node, key, value));
    // TMX has defaults for these, and JSON has none.
    if (isLayer || node.name == "object")
        json.add("visible", JsonOut::raw("true"));
    if (isLayer)
        json.add("opacity", JsonOut::number(1))
            .add("x", JsonOut::number(0))
            .add("y", JsonOut::number(0));
    if (node.name == "objectgroup" && node.children.empty())
        json.add("objects", JsonOut::array());

    std::map<std::string, JsonOut> lists;
    const auto append = [&](const std::string& key, const MapNode& entry) {
        lists.try_emplace(key, JsonOut::array()).first->second.append(nodeJson(entry));
    };
    for (const MapNode& child : node.children) {
        if (child.name == "properties") {
            for (const MapNode& property : child.children)
                append(child.name, property);
        } else if (child.name == "data") {
            json.add("data", JsonOut::raw('[' + child.text + ']'));
        } else if (child.name == "image") {
            json.add("image", JsonOut::string(child.string("source")))
                .add("imagewidth", JsonOut::raw(child.string("width")))
                .add("imageheight", JsonOut::raw(child.string("height")));
        } else if (child.name == "polyline") {
            json.add(child.name, pointsJson(child.string("points")));
        } else if (child.name == "ellipse") {
            json.add(child.name, JsonOut::raw("true"));
        } else {
            append(listOf.at(child.name), child);
        }
    }
    for (auto& [key, list] : lists)
        json.add(key, std::move(list));
    return json;
}

/// The keys of the outermost object, as far as `start` goes.
std::set<std::string> outerKeys(std::string_view start)
{
    std::set<std::string> keys;
    std::string_view lastText;
    int depth = 0;
    for (size_t at = 0; at < start.size(); ++at) {
        const char sign = start[at];
        if (sign == '"') {
            const size_t first = ++at;
            while (at < start.size() && start[at] != '"')
                at += start[at] == '\\' ? 2 : 1;
            lastText = start.substr(first, at - first);
        } else if (sign == ':' && depth == 1) {
            keys.insert(lowerCase(lastText));
        }
        depth += int(sign == '{' || sign == '[') - int(sign == '}' || sign == ']');
    }
    return keys;
}

} // namespace

bool isJsonMap(std::string_view start)
{
    if (!trimmed(start).starts_with('{'))
        return false;
    const auto keys = outerKeys(start);
    const auto has = [&](const char* text) { return start.find(text) != std::string_view::npos; };
    // Games' own files have layers and tile widths too.
    const bool marked = keys.contains("orientation") || keys.contains("tiledversion") ||
                        keys.contains("tilesets") || keys.contains("infinite") ||
                        keys.contains("tilecount") || has("\"tilelayer\"") ||
                        has("\"objectgroup\"");
    return marked && !keys.contains("format") && !keys.contains("levels") &&
           (keys.contains("layers") || keys.contains("tilesets") || keys.contains("tilewidth"));
}

MapNode parseJson(std::string_view text, std::string_view file)
{
    auto tree = JsonTree::parse(text);
    if (!tree) {
        tree.error().file = file;
        throw std::move(tree.error());
    }
    MapNode root = NodeReader(file).read((*tree)->root(), "map");
    if (root.find("type"))
        root.name = root.keyword("type");
    else if (!root.find("orientation") && (root.find("image") || root.child("tile")))
        root.name = "tileset";
    return root;
}

MapNode parseProperties(const JsonValue& list, std::string_view file)
{
    return NodeReader(file).readProperties(list);
}

std::string jsonText(const MapNode& map)
{
    return nodeJson(map).text();
}

} // namespace carom::tiled
