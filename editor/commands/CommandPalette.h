#pragma once

#include "editor/commands/MenuCommand.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace carom {

/// A popup that finds a command by a few of its letters and runs it. It deletes itself.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(QList<MenuCommand> commands, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search(const QString& query);
    void addRow(int index);
    const MenuCommand* commandOf(const QTreeWidgetItem* row) const;
    void run(const QTreeWidgetItem* row);

    QList<MenuCommand> m_commands;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_help;
};

} // namespace carom
