#pragma once

#include <string>
#include <string_view>

namespace carom {

/// A place in a decoded text, which moves a line at a time. Copy it to look ahead.
class Lines {
public:
    explicit Lines(std::string_view text) : m_rest(text), m_line(text.substr(0, text.find('\n'))) {}

    bool atEnd() const { return m_rest.empty(); }
    /// Empty at the end.
    std::string_view line() const { return m_line; }
    /// From 1.
    int number() const { return m_number; }
    /// Returns the line and moves on.
    std::string_view take();

private:
    std::string_view m_rest;
    std::string_view m_line;
    int m_number = 1;
};

/// How many line feeds it has.
int linesIn(std::string_view text);
/// Without white space at its ends.
std::string_view trimmed(std::string_view text);
/// Whether `text` starts with `word`, which is in lower case, in any case.
bool startsWithWord(std::string_view text, std::string_view word);
/// With a space for each character that neither a line of text nor XML can hold.
std::string withoutControls(std::string_view text);

} // namespace carom
