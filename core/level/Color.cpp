#include "core/level/Color.h"

#include <charconv>

namespace carom {

std::optional<Color> Color::parse(std::string_view text)
{
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7))
        return std::nullopt;
    std::string digits;
    for (const char digit : text.substr(1))
        digits.append(text.size() == 4 ? 2 : 1, digit);
    Color color;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, color.rgb, 16).ptr != end)
        return std::nullopt;
    return color;
}

std::string Color::text() const
{
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[(rgb >> shift) & 0xfU];
    return text;
}

} // namespace carom
