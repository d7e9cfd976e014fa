#include "core/lab/design/Curve.h"

#include "core/base/Lines.h"
#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace carom {

Curve curveOf(CurveShape shape, double first, double last, int levels)
{
    constexpr std::array tooth{0.07, 0.0, -0.07};
    Curve curve;
    for (int level = 0; level < levels; ++level) {
        double target = first + (last - first) * level / std::max(levels - 1, 1);
        if (shape == CurveShape::SawTooth)
            target = std::clamp(target + tooth[level % tooth.size()], 0.02, 0.98);
        else if (shape == CurveShape::Bosses)
            target = std::clamp(target + (level % 5 == 4 ? -0.16 : 0.02), 0.02, 0.98);
        curve.push_back(std::floor(target * 1e6 + 0.5) / 1e6);
    }
    return curve;
}

Result<Curve> parseCurve(std::string_view text, int levels)
{
    const char separator = text.find(':') == std::string_view::npos ? ',' : ':';
    Curve numbers;
    for (size_t from = 0; from <= text.size();) {
        const std::string_view word = text.substr(from, text.find(separator, from) - from);
        const auto number = parseNumber(trimmed(word));
        if (!number || *number < 0 || *number > 1)
            return failure("bad-value", {"\"%1\" is no win rate from 0 to 1", {excerpt(word)}});
        numbers.push_back(*number);
        from += word.size() + 1;
    }
    if (numbers.size() == (separator == ':' ? 2 : 1))
        return curveOf(CurveShape::Steady, numbers.front(), numbers.back(), levels);
    if (separator == ':' || std::ssize(numbers) != levels)
        return failure("bad-value", {"it must be FIRST:LAST, or a rate for each of the %1 levels",
                                     {std::to_string(levels)}});
    return numbers;
}

} // namespace carom
