#include "core/api/PackFacts.h"

#include "core/base/Text.h"
#include "core/formats/carom/PropertyKeys.h"
#include "core/formats/carom/PropertyValues.h"

namespace carom {
namespace {

using Fact = PackFacts::Fact;
using NamedFacts = std::initializer_list<std::pair<std::string_view, Fact>>;

Fact factOf(const PropertyInfo& property, double value)
{
    return {property.type == ValueType::Choice ? property.choices[size_t(value)].key : nullptr,
            value};
}

Fact textFact(const std::string& text)
{
    return {text.c_str()};
}

Fact numberFact(double number)
{
    return {nullptr, number};
}

template <typename Owner>
Fact lookUp(std::string_view key, NamedFacts own, const Owner& owner,
            std::span<const Property<Owner>> table = {})
{
    for (const auto& [name, fact] : own) {
        if (name == key)
            return fact;
    }
    const auto row = std::ranges::find(table, key, &PropertyInfo::key);
    return row == table.end() ? Fact() : factOf(*row, row->get(owner));
}

Fact factIn(const Pack& /*whole*/, const Pack& pack, std::string_view key)
{
    for (size_t part = 0; part < pack.textures.size(); ++part) {
        if (key == partTextureKeys[part])
            return textFact(pack.textures[part]);
    }
    return lookUp(key,
                  {{"title", textFact(pack.title)},
                   {"revision", textFact(pack.revision)},
                   {"music", textFact(pack.music)},
                   {"background", textFact(pack.background)}},
                  pack);
}

Fact factIn(const Pack& pack, const Level& level, std::string_view key)
{
    if (const Setting* row = findSetting(key))
        return factOf(*row, pack.value(level, *row));
    if (key == "winnable")
        return numberFact(countBricks(pack, level).winnable() ? 1 : 0);
    return lookUp(key,
                  {{"name", textFact(level.name)},
                   {"author", textFact(level.author)},
                   {"columns", numberFact(level.layout.columns())},
                   {"rows", numberFact(level.layout.rows())}},
                  level);
}

Fact factIn(const Pack& /*pack*/, const BrickKind& kind, std::string_view key)
{
    return lookUp(key,
                  {{"name", textFact(kind.name)},
                   {"texture", textFact(kind.texture)},
                   {"color", numberFact(kind.color.rgb)}},
                  kind, brickProperties());
}

Fact factIn(const Pack& /*pack*/, const PowerUp& powerUp, std::string_view key)
{
    return lookUp(key,
                  {{"name", textFact(powerUp.name)},
                   {"texture", textFact(powerUp.texture)},
                   {"color", numberFact(powerUp.color.rgb)},
                   {"effect", factOf(effectProperty(), double(powerUp.effect))},
                   {"amount", numberFact(powerUp.amount)},
                   {"seconds", numberFact(powerUp.seconds)},
                   {"helps", numberFact(powerUp.helps() ? 1 : 0)}},
                  powerUp, powerUpOptions());
}

Fact factIn(const Pack& /*pack*/, const FieldObject& object, std::string_view key)
{
    return lookUp(key,
                  {{"id", textFact(object.id)},
                   {"to", textFact(object.to)},
                   {"type", factOf(objectTypeProperty(), double(object.type))}},
                  object, objectProperties(object.type));
}

Fact factIn(const Pack& /*pack*/, const BrickGroup& group, std::string_view key)
{
    return lookUp(key, {{"id", textFact(group.id)}}, group, groupProperties());
}

} // namespace

PackFacts::PackFacts(LoadedPack loaded) : m_pack(std::move(loaded.pack))
{
    for (const Problem& warning : loaded.warnings)
        m_warnings += warning.english() + '\n';
    for (const HolderPlace& place : holdersIn(m_pack)) {
        writeProperties(place);
        if (place.holder == Holder::Brick)
            write(place, "key", {toUtf8(m_pack.bricks[place.index].key)});
        else if (place.holder == Holder::PowerUp)
            write(place, "key", {toUtf8(m_pack.powerUps[place.index].key)});
    }
}

Fact PackFacts::find(const HolderPlace& place, std::string_view key) const
{
    if (const auto found =
            m_written.find({place.holder, place.level, place.index, std::string(key)});
        found != m_written.end())
        return {found->second.text.c_str(), found->second.number};
    if (key == "properties")
        return {"{}"};
    return withHolder(m_pack, place, [&](const auto& part) { return factIn(m_pack, part, key); });
}

void PackFacts::write(const HolderPlace& place, std::string key, Written value)
{
    m_written[{place.holder, place.level, place.index, std::move(key)}] = std::move(value);
}

void PackFacts::writeProperties(const HolderPlace& place)
{
    using enum JsonValue::Type;
    const CustomProperties values =
        withDefaults(propertiesAt(m_pack, place), m_pack.propertyTypes, place.holder);
    if (!values.empty())
        write(place, "properties", {propertiesJson(values).line()});
    for (const auto& [name, json] : values) {
        const auto tree = JsonTree::parse(json).value();
        const JsonValue& value = tree->root();
        write(place, "properties." + name,
              {value.type == String ? std::string(value.text) : json,
               value.type == Number || value.type == Flag ? std::optional(value.number)
                                                          : std::nullopt});
    }
}

} // namespace carom
