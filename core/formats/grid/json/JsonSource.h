#pragma once

#include "core/formats/grid/model/Row.h"
#include "core/formats/json/JsonTree.h"

namespace carom::grid {

/// Where each value of a tree stands in the text that it was parsed from.
class JsonSource {
public:
    JsonSource(std::string_view text, const JsonTree& tree);

    std::string_view text() const { return m_text; }
    Span spanOf(const JsonValue& value) const { return m_places[m_tree.indexOf(value)].span; }
    std::string_view spelling(const JsonValue& value) const { return spanOf(value).in(m_text); }
    /// Without its brackets.
    Span inside(const JsonValue& container) const;
    /// Of its elements, or of its members with their keys.
    std::vector<Span> itemsOf(const JsonValue& container) const;

private:
    struct Place {
        size_t start; ///< Of its key, if it has one.
        Span span;
    };

    std::string_view m_text;
    const JsonTree& m_tree;
    std::vector<Place> m_places;
};

/// What a value is as a cell: a text's content, nothing for null, and else its JSON.
std::string tokenOf(const JsonValue& value);

} // namespace carom::grid
