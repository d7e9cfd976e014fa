#include "core/base/Message.h"

#include <array>
#include <charconv>
#include <cmath>

namespace carom {

std::string Message::filled(std::string_view translated) const
{
    std::string text;
    for (size_t i = 0; i < translated.size(); ++i) {
        const bool isMark = translated[i] == '%' && i + 1 < translated.size();
        const size_t argument = isMark ? size_t(translated[i + 1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            text += arguments[argument];
            ++i;
        } else {
            text += translated[i];
        }
    }
    return text;
}

std::string numberText(double value)
{
    if (value == 0)
        return "0";
    // People write 100000 and 0.0001, though 1e+05 and 1e-04 are shorter.
    const bool everyday = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    std::array<char, 48> digits{};
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), value,
                      everyday ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
}

} // namespace carom
