#include "core/base/Text.h"

#include <fast_float/fast_float.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace carom {
namespace {

size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

void appendUtf8(std::string& text, char32_t codePoint)
{
    utf8::unchecked::append(codePoint, std::back_inserter(text));
}

std::string toUtf8(std::u32string_view text)
{
    std::string bytes;
    for (const char32_t codePoint : text)
        appendUtf8(bytes, codePoint);
    return bytes;
}

std::string toUtf8(char32_t codePoint)
{
    std::string text;
    appendUtf8(text, codePoint);
    return text;
}

std::optional<char32_t> finishCodePoint(unsigned char lead, std::string_view& text)
{
    std::string sequence(1, char(lead));
    sequence += text.substr(0, size_t(std::clamp(std::countl_one(lead) - 1, 0, 3)));
    if (!utf8::is_valid(sequence.begin(), sequence.end()))
        return std::nullopt;
    text.remove_prefix(sequence.size() - 1);
    return utf8::unchecked::peek_next(sequence.begin());
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter = char(letter - 'A' + 'a');
    }
    return lower;
}

std::string excerpt(std::string_view text)
{
    constexpr int longest = 48;
    constexpr char32_t replacement = 0xfffd;
    std::string shown;
    for (int count = 0; !text.empty() && count < longest; ++count) {
        const char32_t codePoint = takeCodePoint(text).value_or(replacement);
        const bool control = codePoint < 0x20 || (codePoint >= 0x7f && codePoint < 0xa0);
        appendUtf8(shown, control ? replacement : codePoint);
    }
    return text.empty() ? shown : shown + "…";
}

std::optional<std::string> nearMiss(std::string_view word, std::span<const std::string> candidates)
{
    constexpr size_t longestWord = 64;
    if (word.size() > longestWord)
        return std::nullopt;
    std::optional<std::string> nearest;
    size_t allowed = word.size() > 4 ? 2 : word.size() > 1 ? 1 : 0;
    for (const std::string& candidate : candidates) {
        const size_t distance = editDistance(lowerCase(word), lowerCase(candidate));
        if (distance < allowed || (distance == allowed && !nearest)) {
            nearest = candidate;
            allowed = distance;
        }
    }
    return nearest;
}

std::optional<double> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    // It rounds what is too small for a double to 0.
    const bool vanished = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
    if (error != std::errc() || vanished || end != text.data() + text.size() ||
        !std::isfinite(value))
        return std::nullopt;
    return value;
}

} // namespace carom
