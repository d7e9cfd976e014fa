#pragma once

#include "core/lab/design/Curve.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace carom {

/// A percentage from 1 to 99.
QSpinBox* makeRateField(const QString& name, const QString& title, int percent);

/// Chooses a difficulty curve by its shape and its ends.
class CurveChoice : public QWidget {
    Q_OBJECT

public:
    /// Its widgets' names start with `name`.
    CurveChoice(const QString& name, int first, int last, QWidget* parent = nullptr);

    Curve curve(int levels) const;

signals:
    void chosen();

private:
    QComboBox* m_shape;
    QSpinBox* m_first;
    QSpinBox* m_last;
};

} // namespace carom
