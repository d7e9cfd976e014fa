#pragma once

#include "core/level/SettingEdits.h"

#include <QWidget>

class QAbstractButton;

namespace carom {

/// Chooses where changes go. Its two halves bear the rows' markers, and so are their legend.
class ScopeSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ScopeSwitch(QWidget* parent = nullptr);

    Scope scope() const;

private:
    QAbstractButton* m_level;
};

} // namespace carom
