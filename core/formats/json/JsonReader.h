#pragma once

#include "core/base/Limits.h"
#include "core/formats/json/JsonTree.h"
#include "core/level/Property.h"
#include "core/level/UnknownKey.h"

#include <functional>
#include <span>

namespace carom {

/// Walks a parsed file, checking types and ranges, and knows the key that it is at. The first
/// error is thrown as a `Problem`, for the format's entry point to return.
class JsonReader {
public:
    using Read = std::function<void(const JsonValue&)>;

    struct Field {
        std::string key; ///< Dotted if it lies in nested objects.
        Read read;
        /// Version 1 took the key for an unknown one, so a value that does not fit stays that.
        bool tolerant = false;
    };
    using Fields = std::vector<Field>;

    /// Hands each member of `object` to its field. The others get a warning and go to `unknown`.
    void readObject(const JsonValue& object, const Fields& fields, UnknownKeys& unknown);
    /// Runs `read` with the value's key added to the place that problems name.
    void enter(const JsonValue& value, const Read& read);
    /// Like `readObject`, for an object that lies inside the owner of `unknown`.
    void readNested(const JsonValue& object, const Fields& fields, UnknownKeys& unknown);
    /// Runs `read` for each element of a list, whose index is added to the place; or its member
    /// `namedBy`, if that is a text.
    void forEach(const JsonValue& list, const limits::Limit& limit, const Read& read,
                 const char* namedBy = nullptr);
    /// Runs `read` for a level, whose number takes the place of the keys that lead to it.
    void enterLevel(int number, const JsonValue& value, const Read& read);

    /// Runs `read` on the value that has been entered. If that refuses it, the value goes to
    /// `unknown` with a warning. `ownerDepth` keys of the place lead to the owner of `unknown`.
    void tolerate(const JsonValue& value, const Read& read, UnknownKeys& unknown,
                  size_t ownerDepth = 0, const char* code = "unknown-key");
    void warn(const JsonValue& value, std::string code, Message message);

    void expect(const JsonValue& value, JsonValue::Type type) const;
    void expectWithin(const JsonValue& value, const limits::Limit& limit, size_t count) const;
    const JsonValue& required(const JsonValue& object, const char* key) const;
    std::string string(const JsonValue& value) const;
    double valueOf(const JsonValue& value, const PropertyInfo& property) const;

    Field stringField(std::string key, std::string& target) const;

    /// The file's format version, once that is known.
    void setVersion(int version) { m_version = version; }
    /// In a file of version 1, makes those fields unknown keys, as that version took them for. In a
    /// later one, a value that does not fit is an error.
    void requireVersion2(Fields& fields, std::span<const char* const> keys) const;

    /// Adds a field for each property, which sets it in `owner`.
    template <typename Owner>
    void addFields(Fields& fields, std::span<const Property<Owner>> properties, Owner& owner) const
    {
        for (const Property<Owner>& property : properties) {
            fields.push_back({property.key,
                              [this, &property, &owner](const JsonValue& value) {
                                  property.set(owner, valueOf(value, property));
                              },
                              property.sinceVersion > 1});
        }
    }

    [[noreturn]] void refuse(const JsonValue& value, std::string code, Message message) const;
    std::vector<Problem> takeWarnings() { return std::move(m_warnings); }

    /// A short way to name a value in a message.
    static std::string describe(const JsonValue& value);

private:
    void readMembers(const JsonValue& object, const Fields& fields, UnknownKeys& unknown,
                     const std::string& prefix, size_t ownerDepth);
    void warnUnknown(const JsonValue& member, const Fields& fields, const std::string& prefix);
    Problem problemAt(const JsonValue& value, std::string code, Message message) const;

    std::vector<std::string_view> m_path;
    int m_level = 0;
    int m_version = 1;
    std::vector<Problem> m_warnings;
};

} // namespace carom
