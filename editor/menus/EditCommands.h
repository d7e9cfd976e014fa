#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace carom {

class Document;
class Toolbox;
class Workspace;

/// Undo, redo and the clipboard.
class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(Workspace& workspace);

    void addTo(QMenu* menu, QToolBar* toolBar);

private:
    bool copy();
    void paste(bool inPlace);
    void erase(const QString& text);

    Workspace& m_workspace;
    Toolbox& m_tools;
    Document& m_document;
};

} // namespace carom
