#include "core/formats/carom/PropertyValues.h"

#include "core/formats/json/JsonReader.h"
#include "core/level/Color.h"

namespace carom {
namespace {

using Type = JsonValue::Type;

std::optional<Message> misfitOfOne(const PropertyType& type, const JsonValue& value)
{
    const std::string found = JsonReader::describe(value);
    const bool isText = value.type == Type::String;
    switch (type.type) {
    case CustomType::Bool:
        if (value.type == Type::Flag)
            return {};
        return PropertyInfo{.type = ValueType::Flag}.complaint(found);
    case CustomType::Int:
    case CustomType::Number:
        if (value.type == Type::Number && numbersOf(type).checked(value.number))
            return {};
        if (type.min || type.max)
            return numbersOf(type).complaint(found);
        return Message{type.type == CustomType::Int ? CAROM_TR("must be a whole number, not %1")
                                                    : CAROM_TR("must be a number, not %1"),
                       {found}};
    case CustomType::Color:
        if (isText && Color::parse(value.text))
            return {};
        return Message{CAROM_TR("must be a colour such as \"#e5484d\", not %1"), {found}};
    case CustomType::Choice: {
        if (isText && std::ranges::count(type.choices, value.text) > 0)
            return {};
        PropertyInfo info{.type = ValueType::Choice};
        for (const std::string& choice : type.choices)
            info.choices.push_back({choice.c_str(), ""});
        return info.complaint(found);
    }
    default:
        if (isText)
            return {};
        return Message{CAROM_TR("must be a text in quotes, not %1"), {found}};
    }
}

std::optional<CustomType> plainTypeOf(const JsonValue& value)
{
    switch (value.type) {
    case Type::Flag: return CustomType::Bool;
    case Type::Number: return CustomType::Number;
    case Type::String: return Color::parse(value.text) ? CustomType::Color : CustomType::Text;
    default: return {};
    }
}

} // namespace

std::optional<Message> misfit(const PropertyType& type, const JsonValue& value)
{
    if (!type.list)
        return misfitOfOne(type, value);
    if (value.type != Type::Array)
        return Message{CAROM_TR("must be a list in [ ], not %1"), {JsonReader::describe(value)}};
    for (const JsonValue& element : value) {
        if (auto complaint = misfitOfOne(type, element))
            return complaint;
    }
    return {};
}

std::optional<Message> misfit(const PropertyType& type, std::string_view json)
{
    const auto tree = JsonTree::parse(json);
    return tree ? misfit(type, (*tree)->root()) : tree.error().message;
}

PropertyInfo numbersOf(const PropertyType& type)
{
    // Beyond this a double has no room for every whole number.
    constexpr double largestWhole = 9e15;
    const bool whole = type.type == CustomType::Int;
    const double utmost = whole ? largestWhole : 1e300;
    return {.type = whole ? ValueType::Integer : ValueType::Number,
            .range = {std::clamp(type.min.value_or(-utmost), -utmost, utmost),
                      std::clamp(type.max.value_or(utmost), -utmost, utmost)}};
}

std::string startingValue(const PropertyType& type)
{
    if (!type.defaultJson.empty())
        return type.defaultJson;
    if (type.list)
        return "[]";
    switch (type.type) {
    case CustomType::Bool: return "false";
    case CustomType::Int:
    case CustomType::Number: return numberText(numbersOf(type).nearest(0));
    case CustomType::Color: return jsonString(Color().text());
    case CustomType::Choice: return jsonString(type.choices.empty() ? "" : type.choices.front());
    default: return "\"\"";
    }
}

std::optional<PropertyType> typeLike(const std::string& name, std::string_view json)
{
    const auto tree = JsonTree::parse(json);
    if (!tree)
        return {};
    const JsonValue& value = (*tree)->root();
    const bool list = value.type == Type::Array && value.first;
    const auto type = plainTypeOf(list ? *value.first : value);
    const PropertyType guess{name, type.value_or(CustomType::Text), list};
    return misfit(guess, value) ? std::nullopt : std::optional(guess);
}

CustomProperties withDefaults(CustomProperties values, const PropertyTypes& types, Holder holder)
{
    if (const auto declared = types.find(holder); declared != types.end()) {
        for (const PropertyType& type : declared->second) {
            if (!type.defaultJson.empty())
                values.emplace(type.name, type.defaultJson);
        }
    }
    return values;
}

Result<std::string> propertyJson(std::string_view json)
{
    // An object's property lies so deep in a pack within a replay.
    constexpr size_t depth = 9;
    return JsonTree::parse(json).and_then([](const auto& tree) {
        std::string tidy = tree->root().json();
        return JsonTree::parse(std::string(depth, '[') + tidy + std::string(depth, ']'))
            .map([&](const auto& /*nested*/) { return tidy; });
    });
}

} // namespace carom
