#include "core/formats/qt/tiled/PropertyValues.h"

#include "core/base/Text.h"
#include "core/formats/carom/PropertyValues.h"
#include "core/formats/tokens/Words.h"

namespace carom::tiled {
namespace {

std::string uncheckedJsonOf(const MapNode& property)
{
    const std::string type = property.keyword("type");
    std::string text = property.value();
    if (property.find("json"))
        return property.string("json");
    if (property.string("name").ends_with(jsonSuffix))
        return text;
    if (type == "class" || type == "list") {
        std::string all;
        for (const auto& [name, member] : property.properties())
            all += (all.empty() ? "" : ", ") + jsonString(name) + ": " + uncheckedJsonOf(*member);
        for (const MapNode& item : property.children) {
            if (item.name == "item")
                all += (all.empty() ? "" : ", ") + uncheckedJsonOf(item);
        }
        return type == "list" ? '[' + all + ']' : '{' + all + '}';
    }
    if (const auto number = parseNumber(trimmed(text));
        number && (type == "int" || type == "float" || type == "object"))
        return numberText(*number);
    if (type == "bool")
        return lowerCase(trimmed(text)) == "true" || text == "1" ? "true" : "false";
    constexpr size_t withAlpha = 9;
    const bool isSolid =
        startsWithWord(text, "#ff") || lowerCase(property.string("name")) == "color";
    return jsonString(type == "color" && text.size() == withAlpha && isSolid ? '#' + text.substr(3)
                                                                             : text);
}

template <typename Rows>
bool startsARow(const Rows& rows, std::string_view head)
{
    return std::ranges::any_of(rows, [&](const PropertyInfo& row) {
        return row.key.substr(0, row.key.find('.')) == head;
    });
}

} // namespace

std::string_view withoutSuffix(std::string_view name)
{
    for (const std::string_view suffix : {jsonSuffix, exactSuffix}) {
        if (name.ends_with(suffix))
            return name.substr(0, name.size() - suffix.size());
    }
    return name;
}

std::string jsonOf(const MapNode& property)
{
    auto json = propertyJson(uncheckedJsonOf(property));
    if (!json)
        property.refuse("bad-value", json.error().message);
    return std::move(*json);
}

bool isOwnName(Holder holder, std::string_view name)
{
    using grid::isOneOf;
    const std::string_view head = withoutSuffix(name).substr(0, name.find('.'));
    if (head == "properties" || name.starts_with(unknownPrefix))
        return true;
    switch (holder) {
    case Holder::Level:
        return startsARow(settingsTable(), head) ||
               isOneOf(head, {"pack", "name", "author", "layout", "drops", "randomDrops", "objects",
                              "groups", "triggers", "importedFrom"});
    case Holder::Brick:
        return startsARow(brickProperties(), head) ||
               isOneOf(head, {"key", "name", "color", "grows", "texture", "bounce", "token"});
    case Holder::PowerUp:
        return startsARow(powerUpOptions(), head) ||
               isOneOf(head, {"key", "name", "color", "effect", "amount", "seconds", "texture"});
    case Holder::Object:
        for (size_t type = 0; type < objectTypeProperty().choices.size(); ++type) {
            if (startsARow(objectProperties(ObjectType(type)), head))
                return true;
        }
        return isOneOf(head, {"type", "path", "drawn", "id", "color", "drop", "to"});
    // The pack's names all have a prefix, and so are told from a level's and from one another.
    default: return true;
    }
}

void declare(Pack& pack, Holder holder, const std::string& name, const MapNode& property)
{
    if (property.keyword("type") == "file" || property.keyword("type") == "int")
        addPropertyTypes(
            pack.propertyTypes,
            {{holder,
              {{name, property.keyword("type") == "int" ? CustomType::Int : CustomType::File}}}});
}

} // namespace carom::tiled
