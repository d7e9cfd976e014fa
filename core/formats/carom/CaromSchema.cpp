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

const Json idSchema{{"type", "string"}, {"minLength", 1}};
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
                                        {"texture", textSchema},
                                        {"color", colorSchema},
                                        {"properties", customSchema},
                                        {"seconds", valueSchema(powerUpSecondsProperty())}}),
        effectProperty(),
        [](size_t effect) { return objectSchema(std::array{effectInfo(Effect(effect)).amount}); });
}

Json groupSchema(const Json& rows)
{
    Json sizes = Json::object();
    for (const Setting* row : groupGridSettings())
        sizes[row->key.substr(row->key.find('.') + 1)] = valueSchema(*row);
    Json group = objectSchema(groupProperties(), {{"id", idSchema},
                                                  {"layout", rows},
                                                  {"drops", rows},
                                                  {"grid", recordOf(sizes)},
                                                  {"path", pathSchema()},
                                                  {"properties", customSchema}});
    group["required"] = {"id", "layout", "x", "y"};
    return group;
}

/// `number` is what it takes for seconds or a count.
Json operandsSchema(const Operands& takes, const PropertyInfo& number)
{
    const Json key{{"type", "string"}, {"maxLength", 1}};
    Json schema{{"properties", Json::object()}};
    const auto add = [&](bool taken, const std::string& name, const Json& value, bool required) {
        if (taken)
            schema["properties"][name] = value;
        if (taken && required)
            schema["required"].push_back(name);
    };
    const bool either = takes.group && takes.object;
    add(takes.group, "group", textSchema, takes.needsTarget && !either);
    add(takes.object, "object", textSchema, takes.needsTarget && !either);
    add(takes.brick, "brick", key, false);
    add(takes.powerUp, "powerUp", key, takes.needsTarget);
    add(takes.text, "text", textSchema, true);
    add(takes.seconds || takes.count, number.key, valueSchema(number), !takes.text);
    if (takes.needsTarget && either)
        schema["anyOf"] = {{{"required", {"group"}}}, {{"required", {"object"}}}};
    if (!takes.setting)
        return schema;

    PropertyInfo keys{.key = "key", .help = "A live setting.", .type = ValueType::Choice};
    for (const Setting& row : settingsTable()) {
        if (row.live)
            keys.choices.push_back({row.key.c_str(), row.label});
    }
    schema["required"] = {"value"};
    return tagged(schema, keys, [&](size_t index) {
        return Json{{"properties", {{"value", valueSchema(setting(keys.choices[index].key))}}}};
    });
}

Json triggerSchema()
{
    const Json any{{"type", "object"}};
    const Json when = tagged(any, triggerEventProperty(), [](size_t event) {
        const Operands takes = operandsOf(TriggerEvent(event));
        return operandsSchema(takes,
                              takes.count ? conditionCountProperty() : conditionSecondsProperty());
    });
    const Json action = tagged(any, actionTypeProperty(), [](size_t type) {
        return operandsSchema(operandsOf(ActionType(type)), sayingSecondsProperty());
    });
    Json trigger = objectSchema(triggerProperties(),
                                {{"when", when}, {"do", listOf(action, limits::actions)}});
    trigger["required"] = {"when", "do"};
    return trigger;
}

Json levelSchema()
{
    Json rows = listOf({{"type", "string"}, {"maxLength", limits::columns.most}}, limits::rows);
    rows["description"] = "One string a row, top row first. A dot or a space is an empty cell.";
    const Json object = tagged({{"type", "object"},
                                {"required", {"x", "y"}},
                                {"properties",
                                 {{"id", idSchema},
                                  {"path", pathSchema()},
                                  {"color", colorSchema},
                                  {"drop", textSchema},
                                  {"to", textSchema},
                                  {"properties", customSchema}}}},
                               objectTypeProperty(), [](size_t type) {
                                   return objectSchema(objectProperties(ObjectType(type)));
                               });
    return {{"$ref", "#/$defs/settings"},
            {"required", {"layout"}},
            {"properties",
             {{"name", textSchema},
              {"author", textSchema},
              {"properties", customSchema},
              {originKey, levelOriginSchema()},
              {"layout", rows},
              {"locked", listOf({{"type", "string"}, {"pattern", "^[xX. ]*$"}}, limits::rows)},
              {"targetWinRate", {{"type", "number"}, {"minimum", 0}, {"maximum", 1}}},
              {"targetPlayer", textSchema},
              {"drops", rows},
              {"randomDrops", paletteOf(valueSchema(randomDropsProperty()), limits::powerUps)},
              {"objects", listOf(object, limits::objects)},
              {"groups", listOf(groupSchema(rows), limits::groups)},
              {"triggers", listOf(triggerSchema(), limits::triggers)}}}};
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
          {partTextureKeys[0], textSchema},
          {partTextureKeys[1], textSchema},
          {partTextureKeys[2], textSchema},
          {"propertyTypes", propertyTypesSchema()},
          {"properties", customSchema},
          {originKey, packOriginSchema()},
          {"bricks", paletteOf(kindSchema(), limits::brickKinds)},
          {"powerUps", paletteOf(powerUpSchema(), limits::powerUps)},
          {"hard", objectSchema(hardProperties())},
          {"players",
           {{"type", "object"}, {"additionalProperties", objectSchema(skillProperties())}}},
          {"defaults", {{"$ref", "#/$defs/settings"}}},
          {"levels", levels}}},
        {"$defs", {{"settings", settings}}}};
    return schema.dump(2) + '\n';
}

} // namespace carom
