#include "editor/menus/ToolCommands.h"

#include "editor/grid/tools/BrushTool.h"
#include "editor/grid/tools/FillTool.h"
#include "editor/grid/tools/LockTool.h"
#include "editor/grid/tools/SelectTool.h"
#include "editor/grid/tools/ShapeTool.h"
#include "editor/workspace/Workspace.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace carom {

ToolCommands::ToolCommands(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_tools(workspace.tools()),
      m_document(workspace.stage().document())
{
}

template <typename Tool, typename... Arguments>
Tool* ToolCommands::make(Arguments&&... arguments)
{
    return static_cast<Tool*>(m_owned
                                  .emplace_back(std::make_unique<Tool>(
                                      m_tools.canvas(), std::forward<Arguments>(arguments)...))
                                  .get());
}

void ToolCommands::addTo(QMenu* menu)
{
    using Figure = ShapeTool::Figure;
    using By = SelectTool::By;
    m_group = new QActionGroup(this);
    const QList<QAction*> drawing{
        addTool({"tool.brush", tr("&Brush"), tr("Paint bricks"), "brush", Qt::Key_B},
                make<BrushTool>(BrushTool::Job::Paint)),
        addTool({"tool.line", tr("&Line"), tr("Draw a line"), "line", Qt::Key_L},
                make<ShapeTool>(Figure::Line)),
        addTool(
            {"tool.rectangle", tr("&Rectangle"), tr("Draw a rectangle"), "rectangle", Qt::Key_R},
            make<ShapeTool>(Figure::Rectangle)),
        addTool({"tool.ellipse", tr("Ellip&se"), tr("Draw an ellipse"), "ellipse", Qt::Key_O},
                make<ShapeTool>(Figure::Ellipse)),
        addTool({"tool.bucket", tr("B&ucket"), tr("Fill an area"), "bucket", Qt::Key_F},
                make<FillTool>(FillTool::Reach::Joined)),
        addTool({"tool.replace", tr("Re&place Kind"), tr("Replace all bricks of one kind"),
                 "replace", Qt::Key_G},
                make<FillTool>(FillTool::Reach::Everywhere)),
        addTool(
            {"tool.random", tr("Ran&dom Brush"), tr("Paint a random mix"), "scatter", Qt::Key_D},
            make<BrushTool>(BrushTool::Job::Scatter))};
    const QList<QAction*> others{
        addTool({"tool.eraser", tr("&Eraser"), tr("Erase bricks"), "eraser", Qt::Key_E},
                make<BrushTool>(BrushTool::Job::Erase)),
        addTool({"tool.picker", tr("P&icker"), tr("Take a brick's kind to paint with"), "picker",
                 Qt::Key_I},
                &m_tools.picker()),
        addTool({"tool.stamp", tr("S&tamp"), tr("Place what was last pasted"), "stamp", Qt::Key_P},
                &m_tools.stampTool()),
        addTool({"tool.lock", tr("L&ock Brush"), tr("Protect cells from suggestions"), "lock",
                 Qt::SHIFT | Qt::Key_L},
                make<LockTool>())};
    const QList<QAction*> selecting{
        addTool({"tool.select", tr("Sele&ct Rectangle"), tr("Select a rectangle of cells"),
                 "select", Qt::Key_S},
                make<SelectTool>(m_tools.floating(), By::Rectangle)),
        addTool(
            {"tool.wand", tr("&Wand"), tr("Select joined cells of one kind"), "wand", Qt::Key_W},
            make<SelectTool>(m_tools.floating(), By::Wand)),
        addTool({"tool.sameKind", tr("Select by &Kind"), tr("Select all cells of one kind"),
                 "select-kind", Qt::Key_K},
                make<SelectTool>(m_tools.floating(), By::Kind))};
    for (QAction* action : drawing)
        connect(action, &QAction::triggered, this, [this, action] { m_lastDrawing = action; });
    drawing.front()->trigger();
    // Whoever picks a kind means to draw with it.
    const auto draw = [this] { m_lastDrawing->trigger(); };
    connect(&m_tools, &Toolbox::toolSpent, this, draw);
    connect(&m_document, &Document::brushChanged, this, [this, draw] {
        if (m_tools.tool() != &m_tools.stampTool() && !m_tools.dragging())
            draw();
    });

    for (const QList<QAction*>& group : {drawing + others, selecting, makeOptions()}) {
        menu->addActions(group);
        menu->addSeparator();
        m_workspace.toolStrip()->addActions(group);
        m_workspace.toolStrip()->addSeparator();
    }
}

QAction* ToolCommands::addTool(const ActionInfo& info, GridTool* tool)
{
    QAction* action = makeAction(m_group, info, [this, tool] { m_tools.setTool(tool); });
    action->setCheckable(true);
    connect(&m_tools, &Toolbox::toolChanged, action,
            [this, action, tool] { action->setChecked(m_tools.tool() == tool); });
    return m_group->addAction(action);
}

QList<QAction*> ToolCommands::makeOptions()
{
    const auto option = [this](const ActionInfo& info, bool& value) {
        QAction* action = makeAction(this, info, [this, &value](bool on) {
            value = on;
            m_tools.showMarks();
        });
        action->setCheckable(true);
        return action;
    };
    Canvas& canvas = m_tools.canvas();
    return {
        option({"tool.filled", tr("Filled S&hapes"), tr("Fill rectangles and ellipses"), "filled",
                Qt::SHIFT | Qt::Key_F},
               canvas.filled),
        option({"tool.mirrorLeftRight", tr("&Mirror Left and Right"),
                tr("Repeat all drawing on the other side"), "mirror-across", Qt::Key_M},
               canvas.mirror.leftRight),
        option({"tool.mirrorTopBottom", tr("Mirror Top a&nd Bottom"),
                tr("Repeat all drawing in the other half"), "mirror-down", Qt::SHIFT | Qt::Key_M},
               canvas.mirror.topBottom)};
}

} // namespace carom
