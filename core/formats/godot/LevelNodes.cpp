#include "core/formats/godot/LevelNodes.h"

#include "core/base/Text.h"
#include "core/formats/json/JsonOut.h"

namespace carom {
namespace {

std::string jsonWithout(const JsonValue& object, std::string_view key)
{
    JsonOut json;
    for (const JsonValue& member : object) {
        if (member.key != key)
            json.add(std::string(member.key), JsonOut::raw(member.json()));
    }
    return json.line();
}

bool isIdentifier(std::string_view key)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    return !key.empty() && isLetter(key.front()) && std::ranges::all_of(key, [&](char c) {
        return isLetter(c) || (c >= '0' && c <= '9') || c == '_';
    });
}

} // namespace

SceneText::Node GodotLevel::root(const std::string& type) const
{
    return {"Level",
            type,
            {},
            {{"properties", json.find("properties")->json()},
             {"level", jsonWithout(json, "bricks")},
             {"pack", jsonWithout(packJson, "levels")}}};
}

SceneText::Node GodotLevel::brick(const std::string& type, const CellGrid& layout,
                                  const CellGrid& drops, Cell cell) const
{
    const std::string key = toUtf8(pack.kind(layout.at(cell)).key);
    const std::string column = std::to_string(cell.column);
    const std::string row = std::to_string(cell.row);
    SceneText::Node node{
        "Brick_" + column + '_' + row,
        type,
        {},
        {{"kind", jsonString(key)},
         {"column", column},
         {"row", row},
         {"properties", packJson.find("kinds")->find(key)->find("properties")->json()}}};
    if (const Tile drop = drops.at(cell); drop != noTile)
        node.metadata.emplace_back("drop", jsonString(toUtf8(pack.powerUp(drop).key)));
    return node;
}

SceneText::Entries metadataOf(const JsonValue& object)
{
    SceneText::Entries entries;
    for (const JsonValue& member : object) {
        if (isIdentifier(member.key))
            entries.emplace_back(member.key, member.json());
    }
    if (!object.find("properties"))
        entries.emplace_back("properties", "{}");
    return entries;
}

} // namespace carom
