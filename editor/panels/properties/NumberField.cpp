#include "editor/panels/properties/NumberField.h"

#include "editor/panels/properties/FieldKeys.h"
#include "editor/panels/properties/Numbers.h"

#include <QLineEdit>
#include <QWheelEvent>

#include <cfloat>

namespace carom {

NumberField::NumberField(const PropertyInfo& info, QWidget* parent)
    : QDoubleSpinBox(parent), m_info(info)
{
    // The base class rounds every value to its decimals, and this many round nothing.
    setDecimals(DBL_MAX_10_EXP + DBL_DIG);
    setRange(info.range.low, info.range.high);
    setSingleStep(stepOf(info));
    setSuffix(unitSuffix(info));
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    const auto typing = [this] { return text() != textFromValue(value()) + suffix(); };
    shareKeysWithWindow(
        *this, [this] { interpretText(); },
        [this, typing] {
            if (!typing())
                return false;
            showValue(value());
            return true;
        });
}

void NumberField::showValue(double number)
{
    const QSignalBlocker blocker(this);
    setValue(number);
    // Of a number that is too long for the field, the first digits are the ones to see.
    if (!hasFocus())
        lineEdit()->setCursorPosition(0);
}

std::optional<double> NumberField::parse(QString input) const
{
    return typedNumber(input.remove(suffix().trimmed()), locale());
}

QValidator::State NumberField::validate(QString& input, int& /*position*/) const
{
    // No key is ever refused: dropping the point from "1.5" would make it 15.
    return parse(input) ? QValidator::Acceptable : QValidator::Intermediate;
}

double NumberField::valueFromText(const QString& input) const
{
    // Adding zero turns -0 into 0.
    return m_info.nearest(parse(input).value_or(value())) + 0.0;
}

QString NumberField::textFromValue(double number) const
{
    return displayNumber(number, locale());
}

void NumberField::stepBy(int steps)
{
    interpretText();
    setValue(tidied(value() + steps * singleStep()));
    selectAll();
}

QSize NumberField::sizeHint() const
{
    constexpr int frame = 12;
    return {fontMetrics().horizontalAdvance(QStringLiteral("-00.0 u/s²")) + frame,
            QDoubleSpinBox::sizeHint().height()};
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace carom
