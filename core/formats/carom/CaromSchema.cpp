#include "core/formats/carom/PackText.h"

#include "core/base/Limits.h"
#include "core/formats/carom/OriginKeys.h"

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

const Json textSchema{{"type", "string"}};
const Json colorSchema{{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}};

const Json numberSchema{{"type", "number"}};
const Json flagSchema{{"type", "boolean"}};
const Json textsSchema{{"type", "array"}, {"items", textSchema}};
const Json customSchema{
    {"description", "Custom properties: any values, which Carom keeps and exports."},
    {"type", "object"}};

Json recordOf(const Json& members)
{
    return {{"type", "object"}, {"properties", members}};
}

Json mapOf(const Json& value)
{
    return {{"type", "object"}, {"additionalProperties", value}};
}

Json propertyTypesSchema()
{
    Json type = objectSchema(std::array{customTypeProperty()}, {{"list", flagSchema},
                                                                {"default", true},
                                                                {"min", numberSchema},
                                                                {"max", numberSchema},
                                                                {"choices", textsSchema}});
    type["required"] = {"type"};
    Json holders = Json::object();
    for (const Choice& holder : holderProperty().choices)
        holders[holder.key] = mapOf(type);
    return recordOf(holders);
}

Json packOriginSchema()
{
    const Json file = objectSchema(std::array{partingProperty(), blankLinesProperty()},
                                   {{"hash", textSchema},
                                    {"sample", textSchema},
                                    {"empty", textsSchema},
                                    {"rowsFirst", flagSchema}});
    return recordOf({{"folder", textSchema}, {"files", mapOf(file)}});
}

Json levelOriginSchema()
{
    const Json frame = recordOf({{"left", numberSchema},
                                 {"top", numberSchema},
                                 {"width", numberSchema},
                                 {"height", numberSchema}});
    return recordOf({{"file", textSchema},
                     {"key", textSchema},
                     {"grid", {{"type", "integer"}}},
                     {"frame", frame}});
}

Json listOf(const Json& items, const limits::Limit& limit)
{
    return {{"type", "array"}, {"maxItems", limit.most}, {"items", items}};
}

Json paletteOf(const Json& entry, const limits::Limit& limit)
{
    return {{"type", "object"},
            {"maxProperties", limit.most},
            {"propertyNames", {{"minLength", 1}, {"maxLength", 1}, {"pattern", "[^. ]"}}},
            {"additionalProperties", entry}};
}

/// `schema`, and for each choice of its required member `tag` what `variant(index)` adds.
template <typename Variant>
Json tagged(Json schema, const PropertyInfo& tag, Variant variant)
{
    schema["required"].push_back(tag.key);
    schema["properties"][tag.key] = valueSchema(tag);
    for (size_t index = 0; index < tag.choices.size(); ++index) {
        schema["allOf"].push_back(
            {{"if", {{"properties", {{tag.key, {{"const", tag.choices[index].key}}}}}}},
             {"then", variant(index)}});
    }
    return schema;
}

Json pathSchema()
{
    Json point = objectSchema(pointProperties());
    point["required"] = {"x", "y"};
    return listOf(point, limits::pathPoints);
}

Json kindSchema()
{
    return objectSchema(brickProperties(),
                        {{"name", textSchema},
                         {"color", colorSchema},
                         {"grows", {{"type", {"string", "array"}}, {"items", textSchema}}},
                         {"texture", textSchema},
                         {"token", textSchema},
                         {"properties", customSchema},
                         {"bounce", objectSchema(brickBounceProperties())}});
}

Json powerUpSchema()
{
    return tagged(
        objectSchema(powerUpOptions(), {{"name", textSchema},
                                        {"color", colorSchema},
                                        {"properties", customSchema},
                                        {"seconds", valueSchema(powerUpSecondsProperty())}}),
        effectProperty(),
        [](size_t effect) { return objectSchema(std::array{effectInfo(Effect(effect)).amount}); });
}

Json levelSchema()
{
    Json rows = listOf({{"type", "string"}, {"maxLength", limits::columns.most}}, limits::rows);
    rows["description"] = "One string a row, top row first. A dot or a space is an empty cell.";
    const Json object =
        tagged({{"type", "object"},
                {"required", {"x", "y"}},
                {"properties", {{"path", pathSchema()}, {"properties", customSchema}}}},
               objectTypeProperty(),
               [](size_t type) { return objectSchema(objectProperties(ObjectType(type))); });
    return {{"$ref", "#/$defs/settings"},
            {"required", {"layout"}},
            {"properties",
             {{"name", textSchema},
              {"author", textSchema},
              {"properties", customSchema},
              {originKey, levelOriginSchema()},
              {"layout", rows},
              {"drops", rows},
              {"randomDrops", paletteOf(valueSchema(randomDropsProperty()), limits::powerUps)},
              {"objects", listOf(object, limits::objects)}}}};
}

} // namespace

std::string caromSchema()
{
    Json settings = objectSchema(settingsTable());
    settings["properties"]["paddle"]["properties"]["path"] = pathSchema();
    settings["properties"]["helix"]["properties"]["spin"] = {
        {"type", "object"},
        {"propertyNames", {{"pattern", "^([1-9]?[0-9]|[1-4][0-9]{2}|50[0-9]|51[01])$"}}},
        {"additionalProperties", valueSchema(spinProperty())}};
    static_assert(limits::rows.most == 512, "The pattern spells out the rows.");
    Json levels = listOf(levelSchema(), limits::levels);
    levels["minItems"] = 1;
    const Json schema{
        {"$schema", "https://json-schema.org/draft/2020-12/schema"},
        {"title", "Carom level pack"},
        {"type", "object"},
        {"required", {"format", "version", "levels"}},
        {"properties",
         {{"format", {{"const", "carom"}}},
          {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", caromFormatVersion}}},
          {"title", textSchema},
          {"target", textSchema},
          {"revision", textSchema},
          {"music", textSchema},
          {"background", textSchema},
          {"propertyTypes", propertyTypesSchema()},
          {"properties", customSchema},
          {originKey, packOriginSchema()},
          {"bricks", paletteOf(kindSchema(), limits::brickKinds)},
          {"powerUps", paletteOf(powerUpSchema(), limits::powerUps)},
          {"hard", objectSchema(hardProperties())},
          {"defaults", {{"$ref", "#/$defs/settings"}}},
          {"levels", levels}}},
        {"$defs", {{"settings", settings}}}};
    return schema.dump(2) + '\n';
}

} // namespace carom
