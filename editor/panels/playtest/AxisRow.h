#pragma once

#include "core/lab/Tuning.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace carom {

/// Chooses a numeric setting and a range of it.
class AxisRow : public QWidget {
    Q_OBJECT

public:
    /// Its widgets' names start with `name`. An `optional` one may be left without a setting.
    AxisRow(const QString& name, bool optional, QWidget* parent = nullptr);

    /// Lists the settings of that game, if it does not already.
    void offer(GameMode mode);
    std::optional<Axis> axis(int steps) const;

    static QString titleOf(const Setting& setting);

private:
    const Setting* chosen() const;
    void takeUsualRange();

    bool m_optional;
    std::optional<GameMode> m_mode;
    QComboBox* m_setting;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_to;
};

} // namespace carom
