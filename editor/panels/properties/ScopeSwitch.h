#pragma once

#include "core/edits/SettingEdits.h"

#include <QWidget>

class QAbstractButton;

namespace carom {

class Document;

/// Chooses where changes go: to the whole pack, or to the current level alone. While several levels
/// are selected, changes go to them.
class ScopeSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ScopeSwitch(Document& document, QWidget* parent = nullptr);

    Scope scope() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showCount(int levels);

    QAbstractButton* m_pack;
    QAbstractButton* m_level;
    bool m_returnToPack = false; ///< Once a single level is selected again.
};

} // namespace carom
