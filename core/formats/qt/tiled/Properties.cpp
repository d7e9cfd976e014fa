#include "core/formats/qt/tiled/Properties.h"

#include "core/base/Text.h"
#include "core/formats/carom/PackText.h"
#include "core/formats/qt/tiled/PropertyValues.h"

#include <QByteArray>

#include <cmath>
#include <set>

namespace carom::tiled {
namespace {

using Type = JsonValue::Type;

constexpr int exactDigits = 15;

std::string shortened(double number)
{
    return QByteArray::number(number, 'g', exactDigits).toStdString();
}

/// The row of a table that a property's name stands for, or null.
const PropertyInfo* infoOf(std::string_view name)
{
    static const auto rows = [] {
        std::map<std::string, const PropertyInfo*, std::less<>> all;
        const auto add = [&](const std::string& prefix, const auto& table) {
            for (const PropertyInfo& row : table) {
                // Where two tables share a key, the type must suit both.
                if (auto*& known = all[prefix + row.key]; !known || row.type == ValueType::Number)
                    known = &row;
            }
        };
        add("", settingsTable());
        add("defaults.", settingsTable());
        add("hard.", hardProperties());
        add("", brickProperties());
        add("", powerUpOptions());
        add("bounce.", brickBounceProperties());
        for (size_t type = 0; type < objectTypeProperty().choices.size(); ++type)
            add("", objectProperties(ObjectType(type)));
        return all;
    }();
    if (name.starts_with(packPrefix))
        name.remove_prefix(packPrefix.size());
    if (name.starts_with(randomDropsProperty().key + '.'))
        return &randomDropsProperty();
    const auto found = rows.find(name);
    return found == rows.end() ? nullptr : found->second;
}

/// Whether XML cannot hold the character, or Tiled would not give it back.
bool isFragile(char32_t sign)
{
    return sign < U' ' || sign == 0xfeff || sign == 0xfffe || sign == 0xffff;
}

/// `text` with `escape` applied to each character for which `needs` holds.
template <typename Needs, typename Escape>
std::string escaped(std::string_view text, Needs needs, Escape escape)
{
    std::string all;
    while (!text.empty()) {
        const char32_t sign = takeCodePoint(text).value_or(U'?');
        all += needs(sign) ? escape(sign) : toUtf8(sign);
    }
    return all;
}

std::string withJsonEscapes(std::string_view json)
{
    return escaped(json, isFragile, [](char32_t sign) {
        return "\\u" + QByteArray::number(uint(sign), 16).rightJustified(4, '0').toStdString();
    });
}

/// One part of a dotted name, in which nothing can be taken for a dot or a suffix.
std::string namePart(std::string_view key)
{
    return escaped(
        key,
        [](char32_t sign) { return isFragile(sign) || sign == '.' || sign == ':' || sign == '%'; },
        [](char32_t sign) {
            return '%' + QByteArray::fromStdString(toUtf8(sign)).toHex('%').toStdString();
        });
}

std::vector<std::string> keysOf(std::string_view name, const MapNode& origin)
{
    origin.expectWithin(limits::nesting, std::ranges::count(name, '.'));
    std::vector<std::string> keys;
    for (const QByteArray& part : QByteArray(name.data(), qsizetype(name.size())).split('.'))
        keys.push_back(QByteArray::fromPercentEncoding(part).toStdString());
    return keys;
}

/// Tiled keeps a `file` right when the map moves, but tidies its spelling.
bool isTidyPath(const std::string& text)
{
    const std::filesystem::path path(text);
    return path.is_relative() && path.has_extension() && path.lexically_normal().string() == text &&
           text.find_first_of(":\\") == std::string::npos;
}

/// Of Tiled's types, the one that a key of ours asks for.
CustomType typeOfKey(const std::string& name)
{
    if (const PropertyInfo* row = infoOf(name))
        return row->type == ValueType::Integer ? CustomType::Int : CustomType::Number;
    if (name == "texture" || name == "pack.music" || name == "pack.background" ||
        (name.starts_with("pack.") && std::ranges::count(partTextureKeys, name.substr(5)) > 0))
        return CustomType::File;
    return name == "color" ? CustomType::Color : CustomType::Number;
}

/// Anything but an object's members. A value that does not suit `type` gets one that it does.
void addLeaf(MapNode& owner, const std::string& name, const JsonValue& value, CustomType type)
{
    const std::string text(value.text);
    if (value.type == Type::Flag) {
        owner.addProperty(name, "bool", value.json());
    } else if (value.type == Type::Number && std::ssize(text) <= exactDigits) {
        if (type == CustomType::Int && std::abs(value.number) <= INT32_MAX &&
            value.number == int(value.number))
            owner.addProperty(name, "int", std::to_string(int(value.number)));
        else
            owner.addProperty(name, "float", numberText(value.number));
        if (parseNumber(shortened(value.number)) != value.number)
            owner.addProperty(name + std::string(exactSuffix), "string", numberText(value.number));
    } else if (value.type != Type::String || withJsonEscapes(text) != text) {
        addJson(owner, name, value);
    } else if (type == CustomType::Color && Color::parse(text).value_or(Color()).text() == text) {
        owner.addProperty(name, "color", "#ff" + text.substr(1));
    } else {
        owner.addProperty(name, type == CustomType::File && isTidyPath(text) ? "file" : "string",
                          text);
    }
}

std::string valueJson(std::string_view name, const MapNode& property)
{
    if (const PropertyInfo* row = infoOf(name)) {
        // A new property is a string in Tiled, unless one thinks of changing that.
        if (const auto value = row->parse(trimmed(property.value())))
            return row->json(*value);
    }
    return jsonOf(property);
}

std::unique_ptr<const JsonTree> treeOf(const MapNode& property)
{
    auto tree = JsonTree::parse(property.value());
    if (!tree)
        property.refuse("bad-value", tree.error().message);
    return std::move(*tree);
}

void addMember(MapNode& owner, const std::string& name, const JsonValue& member,
               const std::vector<std::string>& without)
{
    if (std::ranges::count(without, name) > 0)
        return;
    if (std::ranges::any_of(
            without, [&](const std::string& other) { return other.starts_with(name + '.'); }))
        addMembers(owner, name + '.', member, without);
    else
        addValue(owner, name, member);
}

} // namespace

void addJson(MapNode& owner, const std::string& name, const JsonValue& value)
{
    owner.addProperty(name + std::string(jsonSuffix), "string", withJsonEscapes(value.json()));
}

void addValue(MapNode& owner, const std::string& name, const JsonValue& value)
{
    if (value.type == Type::Object && value.size > 0)
        addMembers(owner, name + '.', value);
    else
        addLeaf(owner, name, value, typeOfKey(name));
}

void addHolder(MapNode& owner, Holder holder, const JsonValue& object, const UnknownKeys& unknown,
               const PropertyTypes& types, const std::vector<std::string>& without)
{
    const std::string prefix(holder == Holder::Pack ? packPrefix : "");
    std::set<std::string_view> foreign;
    for (const UnknownKey& key : unknown) {
        if (key.path.size() == 1 && holder != Holder::Pack)
            foreign.insert(key.path.front());
    }
    for (const JsonValue& member : object) {
        const std::string name = prefix + namePart(member.key);
        if (member.key == "properties" && member.type == Type::Object) {
            for (const JsonValue& value : member) {
                const std::string own(value.key);
                const bool isPlain = !own.empty() && withJsonEscapes(own) == own &&
                                     withoutSuffix(own) == own && !isOwnName(holder, own);
                const PropertyType* type = findPropertyType(types, holder, own);
                addLeaf(owner, isPlain ? own : prefix + std::string(customPrefix) + namePart(own),
                        value, type ? type->type : CustomType::Int);
            }
        } else if (foreign.contains(member.key)) {
            addValue(owner, std::string(unknownPrefix) + name, member);
        } else if (member.key == "propertyTypes") {
            addJson(owner, name, member);
        } else {
            addMember(owner, name, member, without);
        }
    }
}

void addMembers(MapNode& owner, std::string_view prefix, const JsonValue& object,
                const std::vector<std::string>& without)
{
    for (const JsonValue& member : object)
        addMember(owner, std::string(prefix) + namePart(member.key), member, without);
}

std::unique_ptr<const JsonTree> jsonIn(const MapNode& owner, const std::string& name)
{
    const auto all = owner.properties();
    const auto found = all.find(name + std::string(jsonSuffix));
    return found == all.end() ? nullptr : treeOf(*found->second);
}

Draft& Draft::member(const std::string& key, const MapNode& origin)
{
    const auto [entry, fresh] = m_indexes.try_emplace(key, m_children.size());
    if (fresh)
        m_children.emplace_back(origin).m_key = key;
    return m_children[entry->second];
}

Draft& Draft::at(std::string_view dottedKey, const MapNode& origin)
{
    Draft* draft = this;
    for (const std::string& key : keysOf(dottedKey, origin))
        draft = &draft->member(key, origin);
    return *draft;
}

Draft& Draft::append(const MapNode& origin)
{
    m_isList = true;
    return m_children.emplace_back(origin);
}

Draft& Draft::set(std::string json)
{
    m_json = std::move(json);
    m_isList = false;
    m_children.clear();
    m_indexes.clear();
    return *this;
}

void Draft::take(std::string_view name, const MapNode& property)
{
    if (name.ends_with(exactSuffix)) {
        // It counts only while the number that it belongs to is still there, and unchanged.
        Draft* draft = this;
        for (const std::string& key :
             keysOf(name.substr(0, name.size() - exactSuffix.size()), property)) {
            const auto entry = draft->m_indexes.find(key);
            if (entry == draft->m_indexes.end())
                return;
            draft = &draft->m_children[entry->second];
        }
        const auto exact = parseNumber(property.value());
        const auto saved = parseNumber(draft->m_json);
        if (exact && saved && shortened(*exact) == shortened(*saved))
            draft->set(numberText(*exact));
    } else if (name.ends_with(jsonSuffix)) {
        at(name.substr(0, name.size() - jsonSuffix.size()), property)
            .set(treeOf(property)->root().json());
    } else {
        at(name, property).set(valueJson(name, property));
    }
}

void Draft::takeCustom(std::string_view name, const MapNode& property)
{
    const std::string_view own = withoutSuffix(name);
    take(std::string(customPrefix) + namePart(own) + std::string(name.substr(own.size())),
         property);
}

void Draft::takeFor(Holder holder, std::string_view name, const MapNode& property)
{
    if (!isOwnName(holder, name))
        takeCustom(name, property);
    else
        take(name.substr(name.starts_with(unknownPrefix) ? unknownPrefix.size() : 0), property);
}

void Draft::write(std::string& text, std::vector<const MapNode*>& lines) const
{
    // Each value starts a line, by which a problem is traced back.
    text += '\n';
    lines.push_back(m_origin);
    if (m_children.empty()) {
        text += m_json.empty() ? "{}" : m_json;
        return;
    }
    text += m_isList ? '[' : '{';
    for (const Draft& child : m_children) {
        text += m_isList ? "" : jsonString(child.m_key) + ':';
        child.write(text, lines);
        text += ',';
    }
    text.back() = m_isList ? ']' : '}';
}

Pack Draft::read(std::vector<Problem>& warnings) const
{
    std::string text;
    std::vector<const MapNode*> lines{m_origin, m_origin};
    write(text, lines);
    const auto traced = [&](Problem problem) {
        const MapNode* origin = lines[std::min(size_t(problem.line), lines.size() - 1)];
        problem.file = origin->file;
        problem.line = origin->line;
        problem.level = 0;
        return problem;
    };
    auto loaded = parseCarom(text);
    if (!loaded)
        throw traced(loaded.error());
    std::ranges::transform(loaded->warnings, std::back_inserter(warnings), traced);
    return std::move(loaded->pack);
}

} // namespace carom::tiled
