#include "editor/menus/SelectionCommands.h"

#include "editor/common/Actions.h"
#include "editor/grid/VariantDialog.h"
#include "editor/handles/PartEdits.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/workspace/Workspace.h"

#include <QMenu>

namespace carom {

SelectionCommands::SelectionCommands(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_tools(workspace.tools()),
      m_document(workspace.stage().document())
{
}

void SelectionCommands::addTo(QMenu* menu)
{
    addSelecting(menu);
    menu->addSeparator();
    addMoving(menu);
    m_needCells << makeAction(this,
                              {"selection.vary", tr("C&hange Selected Bricks…"),
                               tr("Give just the selected bricks another colour, hits or bounce"),
                               nullptr, Qt::CTRL | Qt::Key_B},
                              [this] { vary(); });
    menu->addAction(m_needCells.back());
    addLines(menu->addMenu(tr("Ro&ws and Columns")));

    const auto follow = [this] {
        const bool editing = m_workspace.stage().isEditing();
        const bool selected = !m_document.selectedCells().empty();
        for (QAction* action : std::as_const(m_needEditing))
            action->setEnabled(editing);
        for (QAction* action : std::as_const(m_needCells))
            action->setEnabled(editing && selected);
        const bool any = selected || !m_document.selectedParts().empty();
        for (QAction* action : std::as_const(m_nudges))
            action->setEnabled(editing && any);
        for (QAction* action : std::as_const(m_turns))
            action->setEnabled(editing && (any || m_tools.tool() == &m_tools.stampTool() ||
                                           m_workspace.stage().picker()));
    };
    connect(&m_workspace.stage(), &Stage::changed, this, follow);
    follow();
}

void SelectionCommands::addSelecting(QMenu* menu)
{
    const auto allBut = [this](const CellMask& left) {
        const CellGrid& layout = m_document.sheet().layout;
        std::vector<Cell> cells = CellGrid(layout.columns(), layout.rows()).cellsHolding(noTile);
        std::erase_if(cells, [&](Cell cell) { return left.contains(cell); });
        m_document.selectCells({layout, cells});
    };
    const QList<QAction*> actions{
        makeAction(this,
                   {"selection.all", tr("Select &All"), tr("Select every cell"), nullptr,
                    QKeySequence::SelectAll},
                   [allBut] { allBut({}); }),
        makeAction(this,
                   {"selection.none", tr("Select &None"), tr("Select no cell"), nullptr,
                    Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                   [this] { m_document.selectCells({}); }),
        makeAction(this,
                   {"selection.invert", tr("In&vert Selection"), tr("Select the other cells"),
                    nullptr, Qt::CTRL | Qt::Key_I},
                   [this, allBut] { allBut(m_document.selectedCells()); })};
    menu->addActions(actions);
    m_needEditing << actions;
}

void SelectionCommands::addMoving(QMenu* menu)
{
    QMenu* moves = menu->addMenu(tr("&Move"));
    const std::pair<ActionInfo, Cell> nudges[]{
        {{"selection.left", tr("Nudge &Left"), tr("Move the selection one cell to the left"),
          nullptr, Qt::ALT | Qt::Key_Left},
         {-1, 0}},
        {{"selection.right", tr("Nudge &Right"), tr("Move the selection one cell to the right"),
          nullptr, Qt::ALT | Qt::Key_Right},
         {1, 0}},
        {{"selection.up", tr("Nudge &Up"), tr("Move the selection one cell up"), nullptr,
          Qt::ALT | Qt::Key_Up},
         {0, -1}},
        {{"selection.down", tr("Nudge &Down"), tr("Move the selection one cell down"), nullptr,
          Qt::ALT | Qt::Key_Down},
         {0, 1}}};
    for (const auto& [info, way] : nudges)
        m_nudges << makeAction(this, info, [this, by = way] { nudge(by); });
    moves->addActions(m_nudges);

    const std::pair<ActionInfo, Turn> turns[]{
        {{"selection.flipLeftRight", tr("Flip &Left and Right"),
          tr("Flip the selection or the stamp left to right"), nullptr, Qt::Key_X},
         Turn::FlipLeftRight},
        {{"selection.flipTopBottom", tr("Flip &Top and Bottom"),
          tr("Flip the selection or the stamp upside down"), nullptr, Qt::Key_Y},
         Turn::FlipTopBottom},
        {{"selection.clockwise", tr("Rotate &Clockwise"),
          tr("Turn the selection or the stamp to the right"), nullptr, Qt::Key_Z},
         Turn::Clockwise},
        {{"selection.anticlockwise", tr("Rotate &Anticlockwise"),
          tr("Turn the selection or the stamp to the left"), nullptr, Qt::SHIFT | Qt::Key_Z},
         Turn::Anticlockwise}};
    for (const auto& [info, kind] : turns)
        m_turns << makeAction(this, info, [this, how = kind] { turn(how); });
    menu->addMenu(tr("&Flip and Rotate"))->addActions(m_turns);
}

void SelectionCommands::addLines(QMenu* menu)
{
    const auto add = [&](const ActionInfo& info, GridLines lines, int sign, bool after) {
        m_needEditing << makeAction(
            this, info, [=, this] { splice(QString(info.text).remove('&'), lines, sign, after); });
        menu->addAction(m_needEditing.back());
    };
    add({"grid.rowsAbove", tr("Insert Rows &Above"),
         tr("Add empty rows above the selection or the current cell")},
        GridLines::Rows, 1, false);
    add({"grid.rowsBelow", tr("Insert Rows &Below"),
         tr("Add empty rows below the selection or the current cell")},
        GridLines::Rows, 1, true);
    add({"grid.deleteRows", tr("&Delete Rows"),
         tr("Remove the rows of the selection or the current cell")},
        GridLines::Rows, -1, false);
    menu->addSeparator();
    add({"grid.columnsLeft", tr("Insert Columns &Left"),
         tr("Add empty columns left of the selection or the current cell")},
        GridLines::Columns, 1, false);
    add({"grid.columnsRight", tr("Insert Columns &Right"),
         tr("Add empty columns right of the selection or the current cell")},
        GridLines::Columns, 1, true);
    add({"grid.deleteColumns", tr("Delete &Columns"),
         tr("Remove the columns of the selection or the current cell")},
        GridLines::Columns, -1, false);
}

void SelectionCommands::nudge(Cell way)
{
    if (m_document.selectedParts().empty())
        m_tools.floating().move(way);
    else
        nudgeSelectedParts(m_document, way);
}

void SelectionCommands::turn(Turn turn)
{
    if (const Picker* picker = m_workspace.stage().picker(); picker && picker->turn)
        picker->turn(turn);
    else if (m_tools.tool() == &m_tools.stampTool())
        m_tools.stampTool().turn(turn);
    else if (!m_document.selectedParts().empty())
        turnSelectedParts(m_document, turn);
    else
        m_tools.floating().turn(turn);
    m_tools.showMarks();
}

void SelectionCommands::splice(const QString& text, GridLines lines, int sign, bool after)
{
    const CellMask& cells = m_document.selectedCells();
    const CellRect rect =
        cells.empty() ? CellRect{m_document.cursor(), m_document.cursor()} : cells.bounds();
    const int count = lines == GridLines::Rows ? rect.rows() : rect.columns();
    const int first =
        (lines == GridLines::Rows ? rect.first.row : rect.first.column) + (after ? count : 0);
    m_document.editSheet(text,
                         [&](Pack& pack) {
                             return spliceLines(pack, m_document.levelIndex(), lines, first,
                                                sign * count);
                         },
                         {.cells = CellMask()});
}

void SelectionCommands::vary()
{
    const CellGrid& layout = m_document.sheet().layout;
    const std::vector<Cell> cells = m_document.selectedCells().cells();
    const auto brick =
        std::ranges::find_if(cells, [&](Cell cell) { return layout.at(cell) != noTile; });
    if (brick == cells.end())
        m_workspace.notices().tell(tr("There is no brick in the selection."));
    else
        VariantDialog(m_document, m_document.pack().kind(layout.at(*brick)), m_workspace.window())
            .exec();
}

} // namespace carom
