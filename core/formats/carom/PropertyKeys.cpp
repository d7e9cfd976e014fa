#include "core/formats/carom/PropertyKeys.h"

#include "core/base/Text.h"
#include "core/formats/carom/PropertyValues.h"

namespace carom {
namespace {

using Type = JsonValue::Type;

constexpr const char* badProperty = "bad-property";
constexpr limits::Limit declarations{1000,
                                     CAROM_TR("more than the limit of 1,000 declared properties")};

PropertyType readType(JsonReader& reader, const JsonValue& object)
{
    PropertyType type{std::string(object.key)};
    reader.required(object, "type");
    const auto bound = [&](const char* key, std::optional<double>& target) {
        return JsonReader::Field{
            key, [&](const JsonValue& value) { target = reader.valueOf(value, numbersOf({})); }};
    };
    reader.readObject(
        object,
        {{"type",
          [&](const JsonValue& value) {
              assignValue(type.type, reader.valueOf(value, customTypeProperty()));
          }},
         {"list",
          [&](const JsonValue& value) {
              type.list = reader.valueOf(value, {.type = ValueType::Flag}) != 0;
          }},
         {"default", [&](const JsonValue& value) { type.defaultJson = value.json(); }},
         bound("min", type.min),
         bound("max", type.max),
         {"choices",
          [&](const JsonValue& list) {
              reader.forEach(list, limits::values, [&](const JsonValue& choice) {
                  type.choices.push_back(reader.string(choice));
              });
          }}},
        type.unknownKeys);
    if (type.min && type.max && *type.min > *type.max) {
        reader.refuse(object, badProperty,
                      {CAROM_TR("the least value, %1, is above the greatest, %2"),
                       {numberText(*type.min), numberText(*type.max)}});
    }
    if (type.type == CustomType::Choice && type.choices.empty())
        reader.refuse(object, badProperty, {CAROM_TR("the key \"%1\" is missing"), {"choices"}});
    if (const JsonValue* usual = object.find("default")) {
        if (auto complaint = misfit(type, *usual))
            reader.enter(*usual, [&](const JsonValue& value) {
                reader.warn(value, badProperty, std::move(*complaint));
            });
    }
    return type;
}

JsonOut typeJson(const PropertyType& type)
{
    JsonOut json;
    json.add("type", JsonOut::raw(customTypeProperty().json(double(type.type))));
    if (type.list)
        json.add("list", JsonOut::raw("true"));
    if (!type.defaultJson.empty())
        json.add("default", JsonOut::raw(type.defaultJson));
    if (type.min)
        json.add("min", JsonOut::number(*type.min));
    if (type.max)
        json.add("max", JsonOut::number(*type.max));
    if (!type.choices.empty())
        json.add("choices", JsonOut::strings(type.choices));
    return json.addAll(type.unknownKeys);
}

} // namespace

JsonReader::Field propertiesField(JsonReader& reader, CustomProperties& values,
                                  const PropertyTypes& types, Holder holder)
{
    const auto read = [&reader, &values, &types, holder](const JsonValue& object) {
        reader.expect(object, Type::Object);
        for (const JsonValue& member : object) {
            values.emplace(member.key, member.json());
            const PropertyType* type = findPropertyType(types, holder, member.key);
            if (auto complaint = type ? misfit(*type, member) : std::nullopt)
                reader.enter(member, [&](const JsonValue& value) {
                    reader.warn(value, badProperty, std::move(*complaint));
                });
        }
    };
    return {"properties", read, true};
}

void readPropertyTypes(JsonReader& reader, const JsonValue& object, Pack& pack)
{
    const auto tolerate = [&](const JsonValue& member, const JsonReader::Read& read) {
        reader.enter(member, [&](const JsonValue& value) {
            reader.tolerate(value, read, pack.unknownKeys, 0, badProperty);
        });
    };
    const auto readHolder = [&](const JsonValue& declared) {
        const auto holder = std::ranges::find(holderProperty().choices, declared.key, &Choice::key);
        if (holder == holderProperty().choices.end())
            reader.refuse(declared, badProperty,
                          holderProperty().complaint(jsonString(excerpt(declared.key))));
        reader.expect(declared, Type::Object);
        reader.expectWithin(declared, declarations, declared.size);
        for (const JsonValue& entry : declared) {
            tolerate(entry, [&](const JsonValue& value) {
                PropertyType type = readType(reader, value);
                pack.propertyTypes[Holder(holder - holderProperty().choices.begin())].push_back(
                    std::move(type));
            });
        }
    };
    tolerate(object, [&](const JsonValue& holders) {
        reader.expect(holders, Type::Object);
        for (const JsonValue& declared : holders)
            tolerate(declared, readHolder);
    });
}

JsonOut propertiesJson(const CustomProperties& values)
{
    JsonOut json;
    for (const auto& [name, value] : values)
        json.add(name, JsonOut::raw(value));
    return json;
}

void addCustomProperties(JsonOut& json, const CustomProperties& values)
{
    if (!values.empty())
        json.add("properties", propertiesJson(values));
}

void addPropertyTypes(JsonOut& json, const PropertyTypes& types)
{
    for (const auto& [holder, declared] : types) {
        JsonOut& list =
            json.member("propertyTypes").member(holderProperty().choices[size_t(holder)].key);
        for (const PropertyType& type : declared)
            list.add(type.name, typeJson(type));
    }
}

} // namespace carom
