#pragma once

#include "core/level/Property.h"

#include <QLocale>

/// How the panels show, read and step numbers.
namespace carom {

/// Exact and as short as can be, with the locale's decimal sign and no grouping.
QString displayNumber(double value, const QLocale& locale);
/// A comma and a point both mark the decimals, in every locale.
std::optional<double> typedNumber(QString text, const QLocale& locale);
/// What follows the property's numbers, such as " u/s" or "°".
QString unitSuffix(const PropertyInfo& info);

/// The power of ten by which sliders and arrow keys move the property.
double stepOf(const PropertyInfo& info);
/// Takes off the dust that arithmetic leaves: 0.1 + 0.2 becomes 0.3.
double tidied(double value);
double roundedTo(double step, double value);

} // namespace carom
