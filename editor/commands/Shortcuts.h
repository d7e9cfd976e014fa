#pragma once

#include "editor/commands/MenuCommand.h"

class QKeyEvent;

namespace carom {

/// The shortcut that a key press stands for.
QKeySequence shortcutOf(const QKeyEvent& event);

/// The keys of a window's commands, with the designer's own choices, which are remembered.
class Shortcuts : public QObject {
    Q_OBJECT

public:
    struct Entry {
        MenuCommand command;
        QString setting;
        QList<QKeySequence> standard;

        bool isStandard() const { return command.action->shortcuts() == standard; }
    };

    /// Make it once the menus are complete. It puts the remembered keys in force.
    explicit Shortcuts(QMenuBar& menuBar);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// The other commands that would answer to `keys` where this one does.
    QList<const Entry*> rivals(const Entry& entry, const QList<QKeySequence>& keys) const;
    /// Whether the keys have a use that is not a command's, such as opening a menu.
    bool isReserved(const QKeySequence& keys) const;

    /// Takes the keys away from any rivals.
    void assign(const Entry& entry, const QList<QKeySequence>& keys);
    void resetAll();

private:
    const QMenuBar& m_menuBar;
    std::vector<Entry> m_entries;
};

} // namespace carom
