#include "core/formats/carom/CaromFormat.h"

#include "core/level/Limits.h"

#include <nlohmann/json.hpp>

namespace carom {
namespace {

using Json = nlohmann::ordered_json;

Json valueSchema(const PropertyInfo& property)
{
    Json schema{{"description", property.help}};
    if (property.type == ValueType::Flag) {
        schema["type"] = "boolean";
    } else if (property.type == ValueType::Choice) {
        for (const Choice& choice : property.choices)
            schema["enum"].push_back(choice.key);
    } else {
        schema["type"] = property.type == ValueType::Integer ? "integer" : "number";
        schema["minimum"] = Json::parse(numberText(property.range.low));
        schema["maximum"] = Json::parse(numberText(property.range.high));
    }
    schema["default"] = Json::parse(property.json(property.defaultValue));
    return schema;
}

template <typename Properties>
Json objectSchema(const Properties& properties, Json members = Json::object())
{
    Json schema{{"type", "object"}, {"properties", std::move(members)}};
    for (const PropertyInfo& property : properties) {
        Json* parent = &schema;
        std::string key = property.key;
        for (size_t dot = key.find('.'); dot != std::string::npos; dot = key.find('.')) {
            parent = &(*parent)["properties"][key.substr(0, dot)];
            (*parent)["type"] = "object";
            key.erase(0, dot + 1);
        }
        (*parent)["properties"][key] = valueSchema(property);
    }
    return schema;
}

} // namespace

std::string caromSchema()
{
    const Json text{{"type", "string"}};
    const Json color{{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}};
    const Json kind = objectSchema(
        brickProperties(),
        {{"name", text}, {"color", color}, {"bounce", objectSchema(brickBounceProperties())}});
    const Json layout{
        {"description", "One string a row, top row first. A dot or a space is an empty cell."},
        {"type", "array"},
        {"maxItems", limits::rows.most},
        {"items", {{"type", "string"}, {"maxLength", limits::columns.most}}}};
    const Json level{{"$ref", "#/$defs/settings"},
                     {"required", {"layout"}},
                     {"properties", {{"name", text}, {"author", text}, {"layout", layout}}}};
    const Json paletteKey{{"minLength", 1}, {"maxLength", 1}, {"pattern", "[^. ]"}};

    const Json schema{
        {"$schema", "https://json-schema.org/draft/2020-12/schema"},
        {"title", "Carom level pack"},
        {"type", "object"},
        {"required", {"format", "version", "levels"}},
        {"properties",
         {{"format", {{"const", "carom"}}},
          {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", caromFormatVersion}}},
          {"title", text},
          {"bricks",
           {{"type", "object"},
            {"maxProperties", limits::brickKinds.most},
            {"propertyNames", paletteKey},
            {"additionalProperties", kind}}},
          {"defaults", {{"$ref", "#/$defs/settings"}}},
          {"levels",
           {{"type", "array"},
            {"minItems", 1},
            {"maxItems", limits::levels.most},
            {"items", level}}}}},
        {"$defs", {{"settings", objectSchema(settingsTable())}}}};
    return schema.dump(2) + '\n';
}

} // namespace carom
