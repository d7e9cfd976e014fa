#include "core/level/Property.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace carom {

Result<double> PropertyInfo::checked(double value) const
{
    const bool inRange = value >= range.low && value <= range.high;
    if (!inRange || (type != ValueType::Number && value != double(int64_t(value))))
        return failure("out-of-range", complaint(numberText(value)));
    return value;
}

double PropertyInfo::nearest(double value) const
{
    if (std::isnan(value))
        return defaultValue;
    value = std::clamp(value, range.low, range.high);
    return type == ValueType::Number ? value : double(int64_t(value + (value < 0 ? -0.5 : 0.5)));
}

Result<double> PropertyInfo::parse(std::string_view text) const
{
    const std::string word = lowerCase(text);
    if (type == ValueType::Flag) {
        if (word == "true" || word == "false")
            return word == "true" ? 1 : 0;
    } else if (type == ValueType::Choice) {
        for (size_t index = 0; index < choices.size(); ++index) {
            if (word == lowerCase(choices[index].key))
                return double(index);
        }
    } else if (const auto number = parseNumber(text)) {
        return checked(*number);
    }
    return failure("bad-value", complaint('"' + excerpt(text) + '"'));
}

std::string PropertyInfo::json(double value) const
{
    if (type == ValueType::Flag)
        return value != 0 ? "true" : "false";
    if (type == ValueType::Choice)
        return '"' + std::string(choices[size_t(value)].key) + '"';
    return numberText(value);
}

Message PropertyInfo::complaint(const std::string& found) const
{
    if (type == ValueType::Flag)
        return {CAROM_TR("must be true or false, not %1"), {found}};
    if (type == ValueType::Choice) {
        std::string keys;
        for (const Choice& choice : choices)
            keys += std::string(keys.empty() ? "" : ", ") + choice.key;
        return {CAROM_TR("must be one of %1, not %2"), {keys, found}};
    }
    return {type == ValueType::Integer ? CAROM_TR("must be a whole number from %1 to %2, not %3")
                                       : CAROM_TR("must be a number from %1 to %2, not %3"),
            {numberText(range.low), numberText(range.high), found}};
}

} // namespace carom
