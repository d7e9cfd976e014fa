#include "editor/window/EditCommands.h"

#include "editor/document/Document.h"
#include "editor/grid/BrushTool.h"
#include "editor/grid/GridView.h"
#include "editor/window/Actions.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace carom {

EditCommands::EditCommands(Document& document, GridView& grid, QObject* parent)
    : QObject(parent), m_document(document), m_grid(grid)
{
}

void EditCommands::addTo(QMenu* menu, QToolBar* toolBar)
{
    QAction* undo = m_document.undoStack().createUndoAction(this);
    describeAction(undo, {"edit.undo", undo->text(), tr("Take back the last change"), "undo",
                          QKeySequence::Undo});
    QAction* redo = m_document.undoStack().createRedoAction(this);
    describeAction(redo, {"edit.redo", redo->text(), tr("Make the undone change again"), "redo",
                          Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});

    auto* tools = new QActionGroup(this);
    const auto addTool = [&](const ActionInfo& info, std::unique_ptr<GridTool> owned) {
        GridTool* tool = m_tools.emplace_back(std::move(owned)).get();
        QAction* action = makeAction(tools, info, [this, tool] { m_grid.setTool(tool); });
        action->setCheckable(true);
        return tools->addAction(action);
    };
    QAction* brush = addTool({"tool.brush", tr("&Brush"), tr("Paint bricks"), "brush", Qt::Key_B},
                             std::make_unique<BrushTool>(m_document, BrushTool::Job::Paint));
    addTool({"tool.eraser", tr("&Eraser"), tr("Erase bricks"), "eraser", Qt::Key_E},
            std::make_unique<BrushTool>(m_document, BrushTool::Job::Erase));
    brush->trigger();
    // Whoever picks a kind means to paint with it.
    connect(&m_document, &Document::brushChanged, brush, &QAction::trigger);

    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions(tools->actions());
    toolBar->addActions({undo, redo});
    toolBar->addSeparator();
    toolBar->addActions(tools->actions());
}

} // namespace carom
