#pragma once

#include "core/edits/helix/TowerEdits.h"
#include "core/lab/helix/TowerGenerator.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace carom {

class Document;
class Workspace;

/// The commands that only towers have.
class TowerCommands : public QObject {
    Q_OBJECT

public:
    TowerCommands(Document& document, Workspace& workspace);

    void addTo(QMenu* menu, QToolBar* toolBar);

private:
    void addTower();
    void turn(int columns);
    void climb(int floors);

    Document& m_document;
    Workspace& m_workspace;
    TowerRecipe m_recipe;
};

} // namespace carom
