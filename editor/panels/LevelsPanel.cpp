#include "editor/panels/LevelsPanel.h"

#include "core/level/PackEdits.h"
#include "editor/document/Texts.h"
#include "editor/panels/LevelsModel.h"
#include "editor/panels/Names.h"
#include "editor/panels/PictureDelegate.h"

#include <QListView>

namespace carom {
namespace {

void insertAfterCurrent(Document& document, const QString& text, const Level& level)
{
    const int position = document.levelIndex() + 1;
    document.edit(text, [&](Pack& pack) { return insertLevel(pack, position, level); },
                  {.level = position});
}

} // namespace

LevelsPanel::LevelsPanel(Document& document, QWidget* parent)
    : ListPanel(document, new LevelsModel(document), parent)
{
    list().setAccessibleName(tr("Levels"));
    list().setItemDelegate(new PictureDelegate(PictureDelegate::Layout::Row, this));
    list().setIconSize(LevelsModel::thumbnailSize);
    list().setEditTriggers(QAbstractItemView::DoubleClicked);
    list().setDragDropMode(QAbstractItemView::InternalMove);

    const auto current = [&document] { return document.levelIndex(); };
    const auto last = [&document] { return int(document.pack().levels.size()) - 1; };
    addCommand({.icon = "add",
                .text = tr("&Add Level"),
                .help = tr("Add an empty level after this one"),
                .shortcut = Qt::Key_Insert,
                .run = [this] { add(); }});
    addCommand({.icon = "duplicate",
                .text = tr("Du&plicate Level"),
                .help = tr("Add a copy of this level"),
                .shortcut = Qt::CTRL | Qt::Key_D,
                .run = [this] { duplicate(); }});
    addCommand({.icon = "rename",
                .text = tr("&Rename Level"),
                .help = tr("Rename this level"),
                .shortcut = Qt::Key_F2,
                .run = [this] { rename(); }});
    addCommand({.icon = "up",
                .text = tr("Move Level &Up"),
                .help = tr("Move this level earlier in the pack"),
                .shortcut = Qt::CTRL | Qt::Key_Up,
                .run = [this, current] { moveBefore(current() - 1); },
                .possible = [current] { return current() > 0; }});
    addCommand({.icon = "down",
                .text = tr("Move Level Do&wn"),
                .help = tr("Move this level later in the pack"),
                .shortcut = Qt::CTRL | Qt::Key_Down,
                .run = [this, current] { moveBefore(current() + 2); },
                .possible = [current, last] { return current() < last(); }});
    addCommand({.icon = "remove",
                .text = tr("&Delete Level"),
                .help = tr("Delete this level"),
                .shortcut = Qt::Key_Delete,
                .run = [this] { remove(); },
                .possible = [last] { return last() > 0; }});
}

void LevelsPanel::add()
{
    const Names names(document().pack().levels);
    insertAfterCurrent(document(), tr("Add Level"), newLevel(names.numbered(tr("Level %1"))));
}

void LevelsPanel::duplicate()
{
    const Pack& pack = document().pack();
    Level copy = document().level();
    copy.name = Names(pack.levels).copyOf(levelTitle(pack, document().levelIndex()));
    insertAfterCurrent(document(), tr("Duplicate Level"), copy);
}

void LevelsPanel::rename()
{
    // The menu offers this even while the panel's dock is closed or behind another.
    for (QWidget* holder = parentWidget(); holder; holder = holder->parentWidget()) {
        if (holder->inherits("QDockWidget")) {
            holder->show();
            holder->raise();
        }
    }
    list().setFocus();
    list().scrollTo(list().currentIndex());
    list().edit(list().currentIndex());
}

void LevelsPanel::moveBefore(int row)
{
    list().model()->moveRow({}, document().levelIndex(), {}, row);
}

void LevelsPanel::remove()
{
    document().edit(tr("Delete Level"),
                    [this](Pack& pack) { return removeLevel(pack, document().levelIndex()); });
}

} // namespace carom
