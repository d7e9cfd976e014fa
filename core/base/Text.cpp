#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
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
    if (codePoint < 0x80) {
        text += char(codePoint);
        return;
    }
    const int trailing = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    text += char((0xff80U >> trailing) | (codePoint >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i)
        text += char(0x80U | ((codePoint >> (6 * i)) & 0x3fU));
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
    const int length = std::countl_one(lead);
    if (length < 2 || length > 4)
        return std::nullopt;
    char32_t codePoint = lead & (0x7fU >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || (text.front() & 0xc0) != 0x80)
            return std::nullopt;
        codePoint = (codePoint << 6) | char32_t(text.front() & 0x3f);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 3> leastByLength{0x80, 0x800, 0x10000};
    const bool surrogate = codePoint >= 0xd800 && codePoint < 0xe000;
    if (codePoint < leastByLength[length - 2] || codePoint > 0x10ffff || surrogate)
        return std::nullopt;
    return codePoint;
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
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

} // namespace carom
