#include "core/formats/json/JsonReader.h"

#include "core/base/Text.h"

#include <algorithm>
#include <utility>

namespace carom {

using Type = JsonValue::Type;

constexpr size_t mostWarnings = 100;

void JsonReader::readObject(const JsonValue& object, const Fields& fields, UnknownKeys& unknown)
{
    readMembers(object, fields, unknown, "", m_path.size());
}

void JsonReader::readNested(const JsonValue& object, const Fields& fields, UnknownKeys& unknown)
{
    readMembers(object, fields, unknown, "", m_path.size() - 1);
}

void JsonReader::readMembers(const JsonValue& object, const Fields& fields, UnknownKeys& unknown,
                             const std::string& prefix, size_t ownerDepth)
{
    expect(object, Type::Object);
    for (const JsonValue& member : object) {
        const std::string key = prefix + std::string(member.key);
        const auto field = std::ranges::find_if(fields, [&](const Field& known) {
            return known.key.starts_with(key) &&
                   (known.key.size() == key.size() || known.key[key.size()] == '.');
        });
        enter(member, [&](const JsonValue& value) {
            if (field == fields.end() || value.key.find('.') != std::string_view::npos) {
                warnUnknown(value, fields, prefix);
                unknown.push_back(
                    {{m_path.begin() + ptrdiff_t(ownerDepth), m_path.end()}, value.json()});
            } else if (field->key == key && field->tolerant) {
                tolerate(value, field->read, unknown, ownerDepth);
            } else if (field->key == key) {
                field->read(value);
            } else {
                readMembers(value, fields, unknown, key + '.', ownerDepth);
            }
        });
    }
}

void JsonReader::warnUnknown(const JsonValue& member, const Fields& fields,
                             const std::string& prefix)
{
    // Text editors find the schema through this key.
    if (member.key == "$schema" || m_warnings.size() > mostWarnings)
        return;

    std::vector<std::string> siblings;
    for (const Field& field : fields) {
        if (field.key.starts_with(prefix))
            siblings.push_back(field.key.substr(prefix.size(), field.key.find('.', prefix.size()) -
                                                                   prefix.size()));
    }
    Message message{CAROM_TR("unknown key, kept as it is")};
    if (m_warnings.size() == mostWarnings)
        message = {CAROM_TR("unknown key; it and any further ones are kept as they are")};
    else if (member.key.find('.') != std::string_view::npos)
        message = {
            CAROM_TR("unknown key; in a file, each part of a dotted key is an object of its own")};
    else if (const auto meant = nearMiss(member.key, siblings))
        message = {CAROM_TR("unknown key; did you mean \"%1\"?"), {*meant}};
    warn(member, "unknown-key", std::move(message));
}

void JsonReader::warn(const JsonValue& value, std::string code, Message message)
{
    if (m_warnings.size() > mostWarnings)
        return;
    m_warnings.push_back(problemAt(value, std::move(code), std::move(message)));
    m_warnings.back().severity = Severity::Warning;
}

void JsonReader::tolerate(const JsonValue& value, const Read& read, UnknownKeys& unknown,
                          size_t ownerDepth, const char* code)
{
    const size_t depth = m_path.size();
    try {
        read(value);
    } catch (Problem& problem) {
        m_path.resize(depth);
        warn(value, code, std::move(problem.message));
        unknown.push_back({{m_path.begin() + ptrdiff_t(ownerDepth), m_path.end()}, value.json()});
    }
}

void JsonReader::enter(const JsonValue& value, const Read& read)
{
    m_path.push_back(value.key);
    read(value);
    m_path.pop_back();
}

void JsonReader::forEach(const JsonValue& list, const limits::Limit& limit, const Read& read,
                         const char* namedBy)
{
    expect(list, Type::Array);
    expectWithin(list, limit, list.size);
    int index = 0;
    for (const JsonValue& element : list) {
        const std::string key = std::to_string(index++);
        const JsonValue* name =
            namedBy && element.type == Type::Object ? element.find(namedBy) : nullptr;
        m_path.push_back(name && name->type == Type::String && !name->text.empty()
                             ? name->text
                             : std::string_view(key));
        read(element);
        m_path.pop_back();
    }
}

void JsonReader::enterLevel(int number, const JsonValue& value, const Read& read)
{
    auto outerPath = std::exchange(m_path, {});
    m_level = number;
    read(value);
    m_level = 0;
    m_path = std::move(outerPath);
}

void JsonReader::expect(const JsonValue& value, Type type) const
{
    if (value.type == type)
        return;
    refuse(value, "bad-value",
           {type == Type::Object  ? CAROM_TR("must be an object in { }, not %1")
            : type == Type::Array ? CAROM_TR("must be a list in [ ], not %1")
                                  : CAROM_TR("must be a text in quotes, not %1"),
            {describe(value)}});
}

void JsonReader::expectWithin(const JsonValue& value, const limits::Limit& limit,
                              size_t count) const
{
    if (count > limit.most)
        refuse(value, "limit", {limit.complaint});
}

const JsonValue& JsonReader::required(const JsonValue& object, const char* key) const
{
    expect(object, Type::Object);
    const JsonValue* member = object.find(key);
    if (member)
        return *member;
    const std::vector<std::string> wanted{key};
    for (const JsonValue& other : object) {
        if (nearMiss(other.key, wanted)) {
            refuse(
                other, "missing-key",
                {CAROM_TR("unknown key \"%1\"; did you mean \"%2\"?"), {excerpt(other.key), key}});
        }
    }
    refuse(object, "missing-key", {CAROM_TR("the key \"%1\" is missing"), {key}});
}

std::string JsonReader::string(const JsonValue& value) const
{
    expect(value, Type::String);
    return std::string(value.text);
}

double JsonReader::valueOf(const JsonValue& value, const PropertyInfo& property) const
{
    const Type wanted = property.type == ValueType::Flag     ? Type::Flag
                        : property.type == ValueType::Choice ? Type::String
                                                             : Type::Number;
    if (value.type == Type::String && wanted != Type::String && property.parse(value.text))
        refuse(value, "bad-value",
               {CAROM_TR("%1 must be written without quotes"), {describe(value)}});
    if (value.type != wanted)
        refuse(value, "bad-value", property.complaint(describe(value)));
    const auto read =
        wanted == Type::String ? property.parse(value.text) : property.checked(value.number);
    if (!read)
        refuse(value, read.error().code, read.error().message);
    return *read;
}

JsonReader::Field JsonReader::stringField(std::string key, std::string& target) const
{
    return {std::move(key), [this, &target](const JsonValue& value) { target = string(value); }};
}

void JsonReader::requireVersion2(Fields& fields, std::span<const char* const> keys) const
{
    for (Field& field : fields) {
        if (std::ranges::find(keys, field.key) == keys.end())
            continue;
        field.tolerant = m_version < 2;
        if (!field.tolerant)
            continue;
        field.read = [this](const JsonValue& value) {
            refuse(value, "unknown-key",
                   {CAROM_TR("unknown key, kept as it is; it counts only in a pack of version 2")});
        };
    }
}

void JsonReader::refuse(const JsonValue& value, std::string code, Message message) const
{
    throw problemAt(value, std::move(code), std::move(message));
}

std::string JsonReader::describe(const JsonValue& value)
{
    return value.type == Type::Object  ? "{…}"
           : value.type == Type::Array ? "[…]"
                                       : excerpt(value.json());
}

Problem JsonReader::problemAt(const JsonValue& value, std::string code, Message message) const
{
    Problem problem{.code = std::move(code),
                    .message = std::move(message),
                    .line = value.line,
                    .level = m_level};
    for (const std::string_view key : m_path)
        problem.key += (problem.key.empty() ? "" : ".") + excerpt(key);
    return problem;
}

} // namespace carom
