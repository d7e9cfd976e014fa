#pragma once

#include "core/edits/drawing/GridEdits.h"
#include "core/edits/drawing/Patch.h"

#include <QObject>

class QAction;
class QMenu;

namespace carom {

class Document;
class Toolbox;
class Workspace;

/// What is done to the selected cells, and to whole rows and columns.
class SelectionCommands : public QObject {
    Q_OBJECT

public:
    explicit SelectionCommands(Workspace& workspace);

    void addTo(QMenu* menu);

private:
    void addSelecting(QMenu* menu);
    void addMoving(QMenu* menu);
    void addLines(QMenu* menu);
    void nudge(Cell way);
    void turn(Turn turn);
    void splice(const QString& text, GridLines lines, int sign, bool after);
    void vary();

    Workspace& m_workspace;
    Toolbox& m_tools;
    Document& m_document;
    QList<QAction*> m_needEditing;
    QList<QAction*> m_needCells;
    QList<QAction*> m_nudges;
    QList<QAction*> m_turns;
};

} // namespace carom
