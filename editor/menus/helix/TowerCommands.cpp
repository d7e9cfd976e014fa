#include "editor/menus/helix/TowerCommands.h"

#include "editor/common/Actions.h"
#include "editor/common/FreshNames.h"
#include "editor/document/Document.h"
#include "editor/menus/helix/GenerateDialog.h"
#include "editor/workspace/Workspace.h"

#include <QMenu>
#include <QToolBar>

namespace carom {

TowerCommands::TowerCommands(Document& document, Workspace& workspace)
    : QObject(&workspace), m_document(document), m_workspace(workspace)
{
}

void TowerCommands::addTo(QMenu* menu, QToolBar* toolBar)
{
    QAction* add =
        makeAction(this,
                   {"tower.new", tr("New &Helix Level"), tr("Add a Helix tower after this level"),
                    "tower", Qt::CTRL | Qt::Key_T},
                   [this] { addTower(); });
    const QList<QAction*> edits{
        makeAction(this,
                   {"tower.turnLeft", tr("Turn Floor &Left"),
                    tr("Turn the current floor one column to the left"), "turn-left",
                    Qt::Key_Comma},
                   [this] { turn(-1); }),
        makeAction(this,
                   {"tower.turnRight", tr("Turn Floor Ri&ght"),
                    tr("Turn the current floor one column to the right"), "turn-right",
                    Qt::Key_Period},
                   [this] { turn(1); }),
        makeAction(this,
                   {"tower.generate", tr("Generate &Tower…"),
                    tr("Make a tower from a seed, in place of this one"), "dice"},
                   [this] {
                       commitTyping();
                       GenerateDialog(m_document, m_recipe, m_workspace.window()).exec();
                   })};
    const QList<QAction*> moves{makeAction(this,
                                           {"tower.floorAbove", tr("Floor Ab&ove"),
                                            tr("Go to the floor above"), nullptr, Qt::Key_PageUp},
                                           [this] { climb(1); }),
                                makeAction(this,
                                           {"tower.floorBelow", tr("Floor &Below"),
                                            tr("Go to the floor below"), nullptr, Qt::Key_PageDown},
                                           [this] { climb(-1); })};
    for (QAction* action : moves)
        m_workspace.addViewShortcut(action);

    menu->addAction(add);
    menu->addActions(edits + moves);
    toolBar->addActions(edits);
    const auto follow = [this, actions = edits + moves] {
        for (QAction* action : actions) {
            action->setVisible(m_document.mode() == GameMode::Helix);
            action->setEnabled(m_workspace.stage().isEditing());
        }
    };
    connect(&m_workspace.stage(), &Stage::changed, this, follow);
    follow();
}

void TowerCommands::addTower()
{
    const int position = m_document.levelIndex() + 1;
    const std::string name = FreshNames(m_document.pack().levels).numbered(tr("Tower %1"));
    m_document.edit(tr("New Helix Level"),
                    [&](Pack& pack) { return insertTower(pack, position, name); },
                    {.level = position});
}

void TowerCommands::turn(int columns)
{
    m_document.edit(tr("Turn Floor"),
                    [&](Pack& pack) {
                        turnFloor(pack.levels[m_document.levelIndex()], m_document.cursor().row,
                                  columns);
                    },
                    {.mergeKey = "tower.turn"});
}

void TowerCommands::climb(int floors)
{
    m_document.setCursor({m_document.cursor().column, m_document.cursor().row - floors});
}

} // namespace carom
