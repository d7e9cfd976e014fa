#include "editor/menus/GroupCommands.h"

#include "core/edits/parts/GroupEdits.h"
#include "core/level/GameProfile.h"
#include "editor/common/Actions.h"
#include "editor/handles/FieldView.h"
#include "editor/workspace/Workspace.h"

#include <QMenu>
#include <QToolBar>

namespace carom {
namespace {

void groupSelection(Document& document)
{
    int group = 0;
    const auto lift = [&](Pack& pack) {
        return groupCells(pack, document.levelIndex(), document.selectedCells(), document.mirror())
            .map([&](int index) { group = index; });
    };
    if (document.edit(Workspace::tr("Group Bricks"), lift, {.cells = CellMask()}))
        document.selectParts({{}, {group}});
}

void ungroupSelection(Document& document)
{
    const int group = document.selectedParts().groups.front();
    CellMask cells;
    const auto lay = [&](Pack& pack) {
        return ungroup(pack, document.levelIndex(), group).map([&](const CellMask& covered) {
            cells = covered;
        });
    };
    if (!document.edit(Workspace::tr("Ungroup"), lay))
        return;
    document.selectParts({});
    document.selectCells(cells);
}

void toggleRing(Document& document)
{
    const PartList selected = document.selectedParts();
    document.edit(Workspace::tr("Bend Group"), [&](Pack& pack) {
        return document.changeParts(pack, selected, [&](Level& level) {
            BrickGroup& group = level.groups[selected.groups.front()];
            if (group.ring > 0)
                group.ring = 0;
            else
                bendIntoRing(group, pack.settingsOf(level));
        });
    });
}

} // namespace

void addGroupCommands(Workspace& workspace, QMenu* menu, QToolBar* toolBar)
{
    Stage& stage = workspace.stage();
    Document& document = stage.document();
    QAction* group =
        makeAction(&workspace,
                   {"group.make", Workspace::tr("&Group Bricks"),
                    Workspace::tr("Make the selected bricks a group, which can turn and move"),
                    "group", Qt::CTRL | Qt::Key_G},
                   [&document] { groupSelection(document); });
    const QList<QAction*> forOne{
        makeAction(&workspace,
                   {"group.dissolve", Workspace::tr("&Ungroup"),
                    Workspace::tr("Lay the group's bricks back on the grid"), nullptr,
                    Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                   [&document] { ungroupSelection(document); }),
        makeAction(&workspace,
                   {"group.open", Workspace::tr("Paint &Inside"),
                    Workspace::tr("Let the tools work on the group's own cells")},
                   [&] {
                       document.setOpenGroup(document.selectedParts().groups.front());
                       workspace.playView().takeFocus();
                   }),
        makeAction(&workspace,
                   {"group.path", Workspace::tr("Draw &Path"),
                    Workspace::tr("Add a point to the group's path with each click")},
                   [&] {
                       stage.setPicker(
                           stage.groups().pathDrawer(document.selectedParts().groups.front()));
                       workspace.playView().takeFocus();
                   }),
        makeAction(&workspace,
                   {"group.ring", Workspace::tr("Bend into &Ring"),
                    Workspace::tr("Close the group's rows into a ring, or lay them flat again")},
                   [&document] { toggleRing(document); })};
    menu->addAction(group);
    menu->addActions(forOne);
    toolBar->addAction(group);

    const auto follow = [&, group, forOne] {
        const bool possible = profileOf(document.mode()).hasDropsAndObjects;
        group->setVisible(possible);
        group->setEnabled(possible && stage.isEditing() && !document.selectedCells().empty() &&
                          !document.openGroup());
        for (QAction* action : forOne)
            action->setEnabled(possible && stage.isEditing() &&
                               document.selectedParts().groups.size() == 1);
    };
    QObject::connect(&stage, &Stage::changed, &workspace, follow);
    follow();
}

} // namespace carom
