#include "core/base/Lines.h"

#include "core/base/Text.h"

#include <algorithm>

namespace carom {

std::string_view Lines::take()
{
    const std::string_view taken = m_line;
    if (!atEnd()) {
        m_rest.remove_prefix(std::min(m_line.size() + 1, m_rest.size()));
        m_line = m_rest.substr(0, m_rest.find('\n'));
        ++m_number;
    }
    return taken;
}

int linesIn(std::string_view text)
{
    return int(std::ranges::count(text, '\n'));
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool startsWithWord(std::string_view text, std::string_view word)
{
    return text.size() >= word.size() &&
           std::equal(word.begin(), word.end(), text.begin(), [](char lower, char any) {
               return lower == (any >= 'A' && any <= 'Z' ? any - 'A' + 'a' : any);
           });
}

std::string withoutControls(std::string_view text)
{
    std::string clean;
    while (!text.empty()) {
        const std::optional<char32_t> letter = takeCodePoint(text);
        if (!letter)
            break;
        const bool control = *letter < U' ' || *letter == 0xfffe || *letter == 0xffff;
        appendUtf8(clean, control ? U' ' : *letter);
    }
    return clean;
}

} // namespace carom
