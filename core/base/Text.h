#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace carom {

void appendUtf8(std::string& text, char32_t codePoint);
std::string toUtf8(char32_t codePoint);
std::string toUtf8(std::u32string_view text);

/// Removes the bytes that continue `lead`, which is not ASCII, from the start of `text`.
std::optional<char32_t> finishCodePoint(unsigned char lead, std::string_view& text);

/// Removes the first code point from `text`, which is not empty. Nothing if it is not UTF-8.
inline std::optional<char32_t> takeCodePoint(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80)
        return lead;
    return finishCodePoint(lead, text);
}

std::string lowerCase(std::string_view text);

/// `text` made fit to quote in a message: cut short, and without control characters.
std::string excerpt(std::string_view text);

/// The candidate that `word` is most likely a misspelling of, if any is close.
std::optional<std::string> nearMiss(std::string_view word, std::span<const std::string> candidates);

/// A finite number that takes up the whole of `text`, with a decimal point in any locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace carom
