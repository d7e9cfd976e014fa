#pragma once

#include "editor/panels/lists/ListPanel.h"

namespace carom {

/// The pack's levels, to choose, add, rename, reorder and delete: one or several at a time.
class LevelsPanel : public ListPanel {
    Q_OBJECT

public:
    explicit LevelsPanel(Document& document, QWidget* parent = nullptr);

    /// Add, duplicate, rename, move up, move down and delete, for a menu.
    QList<QAction*> levelActions() const { return commands(); }
    /// Shows a line of text with each level; `refreshNotes` asks for them again.
    void setNotes(std::function<QString(int)> noteOf);
    void refreshNotes();

private:
    void add();
    void duplicate();
    void rename();
    void remove();
};

} // namespace carom
