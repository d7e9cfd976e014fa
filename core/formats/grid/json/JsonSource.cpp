#include "core/formats/grid/json/JsonSource.h"

#include "core/base/Lines.h"

#include <utility>

namespace carom::grid {

JsonSource::JsonSource(std::string_view text, const JsonTree& tree) : m_text(text), m_tree(tree)
{
    constexpr std::string_view between = " \t\r\n,:";
    std::vector<size_t> open;
    std::optional<size_t> key;
    for (size_t at = text.find_first_not_of(between); at < text.size();) {
        size_t end = at + 1;
        if (text[at] == '"') {
            while (text[end] != '"')
                end += text[end] == '\\' ? 2 : 1;
            ++end;
        } else if (std::string_view("[]{}").find(text[at]) == std::string_view::npos) {
            end = std::min(text.find_first_of(" \t\r\n,]}", at), text.size());
        }
        const size_t next = text.find_first_not_of(" \t\r\n", end);
        if (next < text.size() && text[next] == ':') {
            key = at;
        } else if (text[at] == ']' || text[at] == '}') {
            m_places[open.back()].span.end = end;
            open.pop_back();
        } else {
            if (text[at] == '[' || text[at] == '{')
                open.push_back(m_places.size());
            m_places.push_back({std::exchange(key, {}).value_or(at), {at, end}});
        }
        // What follows the root, such as a NUL, is nothing to the parser either.
        at = open.empty() ? text.size() : text.find_first_not_of(between, end);
    }
}

Span JsonSource::inside(const JsonValue& container) const
{
    return {spanOf(container).begin + 1, spanOf(container).end - 1};
}

std::vector<Span> JsonSource::itemsOf(const JsonValue& container) const
{
    std::vector<Span> items;
    for (const JsonValue& item : container)
        items.push_back({m_places[m_tree.indexOf(item)].start, spanOf(item).end});
    return items;
}

std::string tokenOf(const JsonValue& value)
{
    return value.type == JsonValue::Type::String ? std::string(trimmed(value.text))
           : value.type == JsonValue::Type::Null ? ""
                                                 : value.json();
}

} // namespace carom::grid
