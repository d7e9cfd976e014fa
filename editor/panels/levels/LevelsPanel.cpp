#include "editor/panels/levels/LevelsPanel.h"

#include "core/edits/LevelOrder.h"
#include "core/edits/PackEdits.h"
#include "editor/common/FreshNames.h"
#include "editor/common/Texts.h"
#include "editor/panels/levels/LevelsModel.h"
#include "editor/panels/lists/PictureDelegate.h"

#include <QListView>

#include <numeric>

namespace carom {

LevelsPanel::LevelsPanel(Document& document, QWidget* parent)
    : ListPanel(document, new LevelsModel(document), parent)
{
    list().setAccessibleName(tr("Levels"));
    list().setItemDelegate(new PictureDelegate(PictureDelegate::Layout::Row, this));
    list().setIconSize(LevelsModel::thumbnailSize);
    list().setEditTriggers(QAbstractItemView::DoubleClicked);
    list().setSelectionMode(QAbstractItemView::ExtendedSelection);
    list().setDragDropMode(QAbstractItemView::InternalMove);

    auto* levels = static_cast<LevelsModel*>(list().model());
    const std::vector<int>& selected = document.selectedLevels();
    const auto others = [&] { return std::ssize(document.pack().levels) - std::ssize(selected); };
    addCommand({.icon = "add",
                .text = tr("&Add Level"),
                .help = tr("Add an empty level after this one"),
                .shortcut = Qt::Key_Insert,
                .run = [this] { add(); }});
    addCommand({.icon = "duplicate",
                .text = tr("Du&plicate Level"),
                .help = tr("Add a copy of each selected level"),
                .shortcut = Qt::CTRL | Qt::Key_D,
                .run = [this] { duplicate(); }});
    addCommand({.icon = "rename",
                .text = tr("&Rename Level"),
                .help = tr("Rename this level"),
                .shortcut = Qt::Key_F2,
                .run = [this] { rename(); }});
    addCommand({.icon = "up",
                .text = tr("Move Level &Up"),
                .help = tr("Move the selected levels earlier in the pack"),
                .shortcut = Qt::CTRL | Qt::Key_Up,
                .run = [levels] { levels->shiftSelected(-1); },
                .possible = [&selected] { return selected.back() >= std::ssize(selected); }});
    addCommand({.icon = "down",
                .text = tr("Move Level Do&wn"),
                .help = tr("Move the selected levels later in the pack"),
                .shortcut = Qt::CTRL | Qt::Key_Down,
                .run = [levels] { levels->shiftSelected(1); },
                .possible = [&selected, others] { return selected.front() < others(); }});
    addCommand({.icon = "remove",
                .text = tr("&Delete Level"),
                .help = tr("Delete the selected levels"),
                .shortcut = Qt::Key_Delete,
                .run = [this] { remove(); },
                .possible = [others] { return others() > 0; }});
}

void LevelsPanel::setNotes(std::function<QString(int)> noteOf)
{
    static_cast<LevelsModel*>(list().model())->setNotes(std::move(noteOf));
}

void LevelsPanel::refreshNotes()
{
    list().viewport()->update();
}

void LevelsPanel::add()
{
    const FreshNames names(document().pack().levels);
    const Level level = newLevel(names.numbered(tr("Level %1")));
    const int position = document().levelIndex() + 1;
    document().edit(tr("Add Level"), [&](Pack& pack) { return insertLevel(pack, position, level); },
                    {.level = position});
}

void LevelsPanel::duplicate()
{
    const std::vector<int> originals = document().selectedLevels();
    std::vector<int> places(originals.size());
    std::iota(places.begin(), places.end(), originals.back() + 1);
    const auto addCopies = [&](Pack& pack) {
        Result<void> added;
        for (size_t index = 0; index < originals.size() && added; ++index) {
            Level copy = pack.levels[originals[index]];
            copy.name = FreshNames(pack.levels).copyOf(levelTitle(pack, originals[index]));
            added = insertLevel(pack, places[index], std::move(copy));
        }
        return added;
    };
    document().edit(tr("Duplicate %Ln Levels", nullptr, int(originals.size())), addCopies,
                    {.level = places.front(), .selection = places});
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

void LevelsPanel::remove()
{
    const std::vector<int> levels = document().selectedLevels();
    document().edit(tr("Delete %Ln Levels", nullptr, int(levels.size())),
                    [&](Pack& pack) { return removeLevels(pack, levels); },
                    {.level = levels.front()});
}

} // namespace carom
