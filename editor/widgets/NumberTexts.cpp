#include "editor/widgets/NumberTexts.h"

#include "core/base/Text.h"
#include "editor/common/Texts.h"

#include <cmath>

namespace carom {

QString displayNumber(double value, const QLocale& locale)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest)
        .replace('.', locale.decimalPoint());
}

std::optional<double> typedNumber(QString text, const QLocale& locale)
{
    constexpr QChar minusSign(0x2212);
    text.replace(locale.decimalPoint(), ".").replace(',', '.').replace(minusSign, '-');
    return parseNumber(text.trimmed().toStdString());
}

QString unitSuffix(const PropertyInfo& info)
{
    const QString unit = translated(info.unit);
    return unit.isEmpty() || !unit.front().isLetter() ? unit : ' ' + unit;
}

double stepOf(const PropertyInfo& info)
{
    constexpr double fewestSteps = 50;
    const double span = info.usualRange.high - info.usualRange.low;
    const double step = std::pow(10, std::floor(std::log10(span / fewestSteps)));
    return info.type == ValueType::Number ? step : std::max(step, 1.0);
}

double tidied(double value)
{
    // Adding zero turns -0 into 0.
    return QString::number(value, 'g', 13).toDouble() + 0.0;
}

double roundedTo(double step, double value)
{
    return tidied(std::round(value / step) * step);
}

} // namespace carom
