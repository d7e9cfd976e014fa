#pragma once

#include "core/level/SettingEdits.h"

#include <QWidget>

class QAbstractButton;

namespace carom {

/// Chooses where changes go: to the whole pack, or to the current level alone.
class ScopeSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ScopeSwitch(QWidget* parent = nullptr);

    Scope scope() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QAbstractButton* m_level;
};

} // namespace carom
