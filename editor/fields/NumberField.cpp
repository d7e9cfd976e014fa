#include "editor/fields/NumberField.h"

#include "editor/common/Texts.h"
#include "editor/fields/PropertyBinding.h"
#include "editor/widgets/FieldKeys.h"
#include "editor/widgets/NumberTexts.h"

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
    setSpecialValueText(zeroText());
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    const auto typing = [this] {
        const bool worded = value() == minimum() && !specialValueText().isEmpty();
        return text() != (worded ? specialValueText() : textFromValue(value()) + suffix());
    };
    shareKeysWithWindow(
        *this, [this] { interpretText(); },
        [this, typing] {
            if (!typing())
                return false;
            if (isMixed())
                showMixed(m_start);
            else
                showValue(value());
            return true;
        });
}

void NumberField::showValue(double number)
{
    const QSignalBlocker blocker(this);
    if (minimum() != m_info.range.low) {
        setMinimum(m_info.range.low);
        setSuffix(unitSuffix(m_info));
        setSpecialValueText(zeroText());
        lineEdit()->setPlaceholderText({});
    }
    setValue(number);
    // Of a number that is too long for the field, the first digits are the ones to see.
    if (!hasFocus())
        lineEdit()->setCursorPosition(0);
}

void NumberField::showMixed(double start)
{
    // A value below the range stands for "mixed", since nothing that is typed can equal it.
    const QSignalBlocker blocker(this);
    m_start = start;
    setMinimum(m_info.range.low - 1);
    setSuffix({});
    setSpecialValueText({});
    setValue(minimum());
    lineEdit()->setPlaceholderText(mixedText());
}

QString NumberField::zeroText() const
{
    return m_info.zeroLabel && m_info.range.low == 0 ? translated(m_info.zeroLabel) : QString();
}

std::optional<double> NumberField::parse(QString input) const
{
    if (!zeroText().isEmpty() && input.trimmed().startsWith(zeroText(), Qt::CaseInsensitive))
        return 0;
    return typedNumber(input.remove(unitSuffix(m_info).trimmed()), locale());
}

QValidator::State NumberField::validate(QString& input, int& /*position*/) const
{
    // No key is ever refused: dropping the point from "1.5" would make it 15.
    return parse(input) ? QValidator::Acceptable : QValidator::Intermediate;
}

double NumberField::valueFromText(const QString& input) const
{
    // Adding zero turns -0 into 0.
    const auto typed = parse(input);
    return typed ? m_info.nearest(*typed) + 0.0 : value();
}

QString NumberField::textFromValue(double number) const
{
    return number < m_info.range.low ? QString() : displayNumber(number, locale());
}

void NumberField::stepBy(int steps)
{
    interpretText();
    setValue(
        std::max(m_info.range.low, tidied((isMixed() ? m_start : value()) + steps * singleStep())));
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
