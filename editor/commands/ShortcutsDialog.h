#pragma once

#include "editor/commands/Shortcuts.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace carom {

/// Lists the commands and changes their keys. A change acts at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(Shortcuts& shortcuts, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeKeysRow();
    const Shortcuts::Entry* current() const;
    /// Assigns the keys, or says what is in the way.
    void propose(const QList<QKeySequence>& keys);
    void assignProposed();
    void refresh();
    void search();

    Shortcuts& m_shortcuts;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLineEdit* m_keys;
    QPushButton* m_clear;
    QPushButton* m_reset;
    QLabel* m_message;
    QPushButton* m_reassign;
    QList<QKeySequence> m_proposed;
};

} // namespace carom
