#pragma once

#include "core/level/UnknownKey.h"

#include <span>
#include <string_view>

namespace carom {

/// JSON to be written, laid out for people and for diffs: members keep their order, and a small
/// object stays on one line.
class JsonOut {
public:
    /// An empty object.
    JsonOut() = default;
    /// Text that is JSON already.
    static JsonOut raw(std::string json);
    static JsonOut string(std::string_view text);
    static JsonOut number(double value);
    /// A list on one line.
    static JsonOut strings(std::span<const std::string> texts);
    /// Has one element a line.
    static JsonOut array();

    JsonOut& add(std::string key, JsonOut value);
    /// Makes the objects on the way, for a key such as `ball.launch.min`.
    JsonOut& addDotted(std::string_view dottedKey, JsonOut value);
    /// One that has a member's key gives way to that member.
    JsonOut& addAll(const UnknownKeys& keys);
    JsonOut& append(JsonOut element) { return add({}, std::move(element)); }
    /// The object under `key`, made if need be.
    JsonOut& member(std::string_view key);

    /// Indented, with a final line feed.
    std::string text() const;
    std::string line() const;

private:
    enum class Type { Raw, Array, Object };

    bool has(std::span<const std::string> path) const;
    bool fitsOnOneLine() const;
    /// A negative `depth` keeps to one line.
    void write(std::string& text, int depth) const;

    Type m_type = Type::Object;
    std::string m_key;
    std::string m_raw;
    std::vector<JsonOut> m_children;
};

} // namespace carom
