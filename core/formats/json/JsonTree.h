#pragma once

#include "core/base/Problem.h"

#include <memory>
#include <vector>

namespace carom {

/// A value in a parsed file. Unlike a general JSON value, it knows its line.
struct JsonValue {
    enum class Type { Null, Flag, Number, String, Array, Object };

    class Iterator {
    public:
        explicit Iterator(const JsonValue* value) : m_value(value) {}
        const JsonValue& operator*() const { return *m_value; }
        void operator++() { m_value = m_value->next; }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonValue* m_value;
    };

    Type type = Type::Null;
    int line = 0;
    size_t size = 0;       ///< Of an array or object.
    std::string_view key;  ///< If it is in an object.
    std::string_view text; ///< A string's content, or a whole number's digits.
    double number = 0;     ///< A flag is 0 or 1.
    const JsonValue* first = nullptr;
    const JsonValue* next = nullptr;

    Iterator begin() const { return Iterator(first); }
    static Iterator end() { return Iterator(nullptr); }
    /// Null if there is no such member.
    const JsonValue* find(std::string_view member) const;
    /// As JSON on one line.
    std::string json() const;
};

/// Owns the values of one file.
class JsonTree {
public:
    /// Refuses broken JSON, a key given twice, and too many or too deeply nested values.
    static Result<std::unique_ptr<const JsonTree>> parse(std::string_view text);
    /// Only the first so many values, as if the text ended there.
    static Result<std::unique_ptr<const JsonTree>> parseStart(std::string_view text, size_t values);

    const JsonValue& root() const { return m_values.front(); }
    /// Its number among all values, in the order in which they start in the text.
    size_t indexOf(const JsonValue& value) const { return size_t(&value - m_values.data()); }

private:
    class Builder;

    std::vector<JsonValue> m_values;
    std::string m_strings;
};

/// `text` in quotes, with JSON's escapes.
std::string jsonString(std::string_view text);

} // namespace carom
