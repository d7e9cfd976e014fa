#pragma once

#include <algorithm>
#include <string_view>

namespace carom {

/// Hands a text to the JSON library, and knows how far that has read, which it does not tell. The
/// library is slow over each character, so it is spared the bulk of a pack: runs of spaces, and the
/// insides of plain strings, which it takes for empty.
class JsonFeed {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;

        const char* at;
        JsonFeed* feed;

        reference operator*() const { return *at; }
        Iterator& operator++()
        {
            at = feed->take(at);
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };

    explicit JsonFeed(std::string_view text) : m_text(text), m_taken(text.data()) {}

    Iterator begin() { return {m_text.data(), this}; }
    Iterator end() { return {m_text.data() + m_text.size(), this}; }

    const char* lastTaken() const { return m_taken; }
    /// The last string, given what the library made of it.
    std::string_view wholeString(std::string_view parsed) const
    {
        return parsed.empty() ? m_plain : parsed;
    }

private:
    enum class Place { Outside, InString, InEscape };

    /// Returns the next character to hand over.
    const char* take(const char* at)
    {
        m_taken = at;
        const char* next = at + 1;
        if (m_place != Place::Outside) {
            m_place = m_place == Place::InEscape ? Place::InString
                      : *at == '\\'              ? Place::InEscape
                      : *at == '"'               ? Place::Outside
                                                 : Place::InString;
        } else if (*at == ' ') {
            next = std::find_if(next, end().at, [](char byte) { return byte != ' '; });
        } else if (*at == '"') {
            m_place = Place::InString;
            const char* close = std::find_if(next, end().at, [](char byte) {
                return byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
            });
            m_plain = {next, close};
            if (close != end().at && *close == '"')
                next = close;
        }
        return next;
    }

    std::string_view m_text;
    const char* m_taken;
    Place m_place = Place::Outside;
    std::string_view m_plain;
};

} // namespace carom
