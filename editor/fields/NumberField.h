#pragma once

#include "core/level/Property.h"

#include <QDoubleSpinBox>

namespace carom {

/// Shows a number exactly, with its unit. What is typed counts on Enter or on leaving the field,
/// and is held within the property's range.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberField(const PropertyInfo& info, QWidget* parent = nullptr);

    /// Replaces whatever is being typed, and emits nothing.
    void showValue(double number);
    /// Shows that values differ. Any number typed then is a change, and steps go from `start`.
    void showMixed(double start);

    QValidator::State validate(QString& input, int& position) const override;
    double valueFromText(const QString& input) const override;
    QString textFromValue(double number) const override;
    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QString zeroText() const;
    std::optional<double> parse(QString input) const;
    bool isMixed() const { return value() < m_info.range.low; }

    PropertyInfo m_info;
    double m_start = 0;
};

} // namespace carom
