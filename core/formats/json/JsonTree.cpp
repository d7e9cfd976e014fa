#include "core/formats/json/JsonTree.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/json/JsonFeed.h"

#include <nlohmann/json.hpp>

namespace carom {
namespace {

/// The cause in one of the library's messages, without its own preamble and quotation.
std::string causeIn(std::string_view what)
{
    const size_t dash = what.find(" - ");
    what.remove_prefix(dash == std::string_view::npos ? what.find("] ") + 2 : dash + 3);
    return std::string(what.substr(0, std::min(what.find("; last read"), size_t{120})));
}

/// Each comma outside a string is followed by a value, so a glut shows before it fills the memory.
Result<void> refuseTooManyCommas(std::string_view text)
{
    if (size_t(std::ranges::count(text, ',')) <= limits::values.most)
        return {};
    size_t commas = 0;
    int line = 1;
    bool inString = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        line += character == '\n' ? 1 : 0;
        if (character == '"')
            inString = !inString;
        else if (character == '\\')
            ++at;
        else if (character == ',' && !inString && ++commas > limits::values.most)
            return failure("limit", {limits::values.complaint}, line);
    }
    return {};
}

} // namespace

class JsonTree::Builder : public nlohmann::json::json_sax_t {
public:
    Builder(JsonTree& tree, std::string_view text, size_t enough)
        : m_tree(tree), m_text(text), m_enough(enough), m_feed(text), m_counted(text.data())
    {
        // Strings only shrink as they are read, so views into this stay valid.
        tree.m_strings.reserve(text.size());
        // Each value takes a character or more, so pointers to them stay valid too.
        tree.m_values.reserve(std::min<size_t>(text.size(), limits::values.most) + 1);
    }

    template <typename Self>
    Result<void> run()
    {
        nlohmann::json::sax_parse(m_feed.begin(), m_feed.end(), static_cast<Self*>(this));
        return m_result;
    }

    bool null() override { return add(JsonValue::Type::Null); }
    bool boolean(bool value) override { return add(JsonValue::Type::Flag, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return addWhole(value); }
    bool number_unsigned(number_unsigned_t value) override { return addWhole(value); }
    bool number_float(double value, const string_t& /*text*/) override
    {
        return add(JsonValue::Type::Number, value);
    }
    bool string(string_t& text) override
    {
        return add(JsonValue::Type::String, 0, m_feed.wholeString(text));
    }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(string_t& text) override
    {
        m_key = keep(m_feed.wholeString(text));
        return true;
    }
    bool start_array(size_t /*size*/) override { return open(JsonValue::Type::Array); }
    bool start_object(size_t /*size*/) override { return open(JsonValue::Type::Object); }
    bool end_array() override
    {
        m_open.pop_back();
        return true;
    }
    bool end_object() override { return refuseTwins(*m_open.back().container) && end_array(); }

    bool parse_error(size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        const std::string cause = causeIn(error.what());
        m_result = failure(
            "syntax", commonSlip(cause).value_or(Message{CAROM_TR("broken JSON: %1"), {cause}}),
            line());
        return false;
    }

private:
    struct Open {
        JsonValue* container;
        JsonValue* last = nullptr;
    };

    int line()
    {
        const char* from = std::exchange(m_counted, m_feed.lastTaken());
        m_line += int(std::count(from, m_counted, '\n'));
        return m_line;
    }

    /// What people often write by hand, and the library has only obscure words for.
    std::optional<Message> commonSlip(std::string_view cause) const
    {
        const char* at = m_feed.lastTaken();
        const std::string_view before(m_text.data(), at);
        const std::string_view trimmed = before.substr(0, before.find_last_not_of(" \t\n") + 1);
        if (cause.starts_with("unexpected") && (*at == '}' || *at == ']') && trimmed.ends_with(','))
            return Message{CAROM_TR("broken JSON: no comma may stand before %1"), {{*at}}};
        if (!cause.starts_with("invalid literal"))
            return std::nullopt;
        if (*at == '/' || *at == '#')
            return Message{CAROM_TR("broken JSON: comments are not allowed")};
        const std::string_view word = m_text.substr(before.find_last_of(" \t\n:,[{") + 1);
        return Message{
            CAROM_TR("broken JSON: %1 is not a number, true, false or a text in double quotes"),
            {excerpt(word.substr(0, word.find_first_of("\n:,]}")))}};
    }

    std::string_view keep(std::string_view text)
    {
        const size_t start = m_tree.m_strings.size();
        return std::string_view(m_tree.m_strings.append(text)).substr(start);
    }

    bool within(const limits::Limit& limit, size_t count)
    {
        if (count <= limit.most)
            return true;
        m_result = failure("limit", {limit.complaint}, line());
        return false;
    }

    template <typename Whole>
    bool addWhole(Whole value)
    {
        return add(JsonValue::Type::Number, double(value), std::to_string(value));
    }

    bool add(JsonValue::Type type, double number = 0, std::string_view text = {})
    {
        JsonValue& value = m_tree.m_values.emplace_back(
            JsonValue{type, line(), 0, std::exchange(m_key, {}), keep(text), number});
        if (!m_open.empty()) {
            Open& parent = m_open.back();
            (parent.last ? parent.last->next : parent.container->first) = &value;
            parent.last = &value;
            ++parent.container->size;
        }
        return m_tree.m_values.size() < m_enough && within(limits::values, m_tree.m_values.size());
    }

    bool open(JsonValue::Type type)
    {
        if (!add(type))
            return false;
        m_open.push_back({&m_tree.m_values.back()});
        return within(limits::nesting, m_open.size());
    }

    /// Saving would keep only one of two members with the same key.
    bool refuseTwins(const JsonValue& object)
    {
        m_keys.clear();
        for (const JsonValue& member : object)
            m_keys.emplace_back(member.key, member.line);
        std::ranges::sort(m_keys);
        const auto twin = std::ranges::adjacent_find(m_keys, {}, &KeyAndLine::first);
        if (twin == m_keys.end())
            return true;
        m_result = failure("duplicate-key",
                           {CAROM_TR("the key \"%1\" is given twice"), {excerpt(twin->first)}},
                           twin[1].second);
        return false;
    }

    using KeyAndLine = std::pair<std::string_view, int>;

    JsonTree& m_tree;
    std::string_view m_text;
    size_t m_enough;
    JsonFeed m_feed;
    const char* m_counted;
    int m_line = 1;
    std::string_view m_key;
    std::vector<Open> m_open;
    std::vector<KeyAndLine> m_keys;
    Result<void> m_result;
};

Result<std::unique_ptr<const JsonTree>> JsonTree::parse(std::string_view text)
{
    if (const auto few = refuseTooManyCommas(text); !few)
        return tl::unexpected(few.error());
    return parseStart(text, SIZE_MAX);
}

Result<std::unique_ptr<const JsonTree>> JsonTree::parseStart(std::string_view text, size_t values)
{
    // With a local type the compiler sees the parser's only call, and drops its binary formats.
    struct Local final : Builder {
        using Builder::Builder;
    };
    auto tree = std::make_unique<JsonTree>();
    if (const auto built = Local(*tree, text, values).run<Local>(); !built)
        return tl::unexpected(built.error());
    return tree;
}

const JsonValue* JsonValue::find(std::string_view member) const
{
    for (const JsonValue& child : *this) {
        if (child.key == member)
            return &child;
    }
    return nullptr;
}

std::string JsonValue::json() const
{
    switch (type) {
    case Type::Null: return "null";
    case Type::Flag: return number != 0 ? "true" : "false";
    case Type::Number: return text.empty() ? numberText(number) : std::string(text);
    case Type::String: return jsonString(text);
    case Type::Array:
    case Type::Object: break;
    }
    const bool isObject = type == Type::Object;
    std::string all = isObject ? "{" : "[";
    for (const JsonValue& child : *this)
        all += (isObject ? jsonString(child.key) + ": " : "") + child.json() +
               (child.next ? ", " : "");
    return all + (isObject ? "}" : "]");
}

std::string jsonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace carom
