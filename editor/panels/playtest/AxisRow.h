#pragma once

#include "core/lab/Axis.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace carom {

/// Chooses a number of a level, and a range of it.
class AxisRow : public QWidget {
    Q_OBJECT

public:
    /// Its widgets' names start with `name`. An `optional` one may be left without a number.
    AxisRow(const QString& name, bool optional, QWidget* parent = nullptr);

    /// Lists the level's settings, and the values of its kinds, power-ups and objects. The range
    /// follows the level's own value until the designer types one.
    void offer(const Pack& pack, const Level& level);
    std::optional<Axis> axis(int steps) const;

    /// Such as "Ball: Speed" or "Gold: Hits". The level has it.
    static QString titleOf(const Axis& axis, const Pack& pack, const Level& level);

private:
    const Axis* chosen() const;
    void takeSuitedRange();

    bool m_optional;
    bool m_typed = false;
    std::vector<Axis> m_axes;
    QStringList m_listed; ///< Each one's key and title.
    QComboBox* m_setting;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_to;
};

} // namespace carom
