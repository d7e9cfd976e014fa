#include "editor/menus/EditCommands.h"

#include "editor/common/Actions.h"
#include "editor/common/Texts.h"
#include "editor/grid/stamps/Clipboard.h"
#include "editor/handles/PartEdits.h"
#include "editor/widgets/NoticeBar.h"
#include "editor/workspace/Workspace.h"

#include <QMenu>
#include <QToolBar>

namespace carom {

EditCommands::EditCommands(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_tools(workspace.tools()),
      m_document(workspace.stage().document())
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
    menu->addActions({undo, redo});
    toolBar->addActions({undo, redo});
    menu->addSeparator();

    QAction* cut = makeAction(this,
                              {"edit.cut", tr("Cu&t"), tr("Move the selection to the clipboard"),
                               nullptr, QKeySequence::Cut},
                              [this] {
                                  if (copy())
                                      erase(tr("Cut"));
                              });
    QAction* copied =
        makeAction(this,
                   {"edit.copy", tr("&Copy"), tr("Copy the selection, or the whole grid"), nullptr,
                    QKeySequence::Copy},
                   [this] { copy(); });
    QAction* pasted = makeAction(this,
                                 {"edit.paste", tr("&Paste"),
                                  tr("Take the clipboard as a stamp, to place with a click"),
                                  nullptr, QKeySequence::Paste},
                                 [this] { paste(false); });
    QAction* inPlace = makeAction(this,
                                  {"edit.pasteInPlace", tr("Paste &in Place"),
                                   tr("Paste where it was copied from"), nullptr,
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                                  [this] { paste(true); });
    QAction* erased = makeAction(
        this,
        {"edit.delete", tr("&Delete"), tr("Empty the selected cells"), nullptr, Qt::Key_Delete},
        [this] { erase(tr("Delete Selection")); });
    m_workspace.addViewShortcut(erased);
    menu->addActions({cut, copied, pasted, inPlace, erased});

    const auto follow = [=, this] {
        const bool editing = m_workspace.stage().isEditing();
        for (QAction* action : {pasted, inPlace})
            action->setEnabled(editing);
        const bool ofParts = !m_document.selectedParts().empty();
        cut->setEnabled(editing && (ofParts || !m_document.selectedCells().empty()));
        erased->setEnabled(cut->isEnabled() && !ofParts);
    };
    connect(&m_workspace.stage(), &Stage::changed, this, follow);
    follow();
}

bool EditCommands::copy()
{
    if (!m_document.selectedParts().empty()) {
        copyToClipboard({stampOfSelectedParts(m_document)}, m_document);
        return true;
    }
    const CellGrid& layout = m_document.sheet().layout;
    CellMask cells = m_document.selectedCells();
    if (cells.empty())
        cells = {layout, CellGrid(layout.columns(), layout.rows()).cellsHolding(noTile)};
    if (cells.empty())
        return false;
    const Patch patch = Patch::of(m_document.sheet(), cells, m_document.layer());
    copyToClipboard({stampOf(m_document.pack(), patch), cells.bounds().first}, m_document);
    return true;
}

void EditCommands::paste(bool inPlace)
{
    const Result<Clip> clip = clipFromClipboard(m_document);
    if (!clip) {
        m_workspace.notices().tell(
            tr("The clipboard cannot be pasted: %1.").arg(translated(clip.error())));
        return;
    }
    if (!inPlace) {
        m_tools.hold(clip->stamp);
        return;
    }
    if (hasParts(clip->stamp.levels[0])) {
        pasteParts(m_document, clip->stamp, {});
        return;
    }
    Pack pasted = m_document.pack();
    pasted.levels[m_document.levelIndex()] = m_document.sheet();
    CellMask cells;
    const Result<void> done = adopt(pasted, clip->stamp).map([&](const Patch& patch) {
        cells = patch.layOn(pasted.levels[m_document.levelIndex()], clip->corner,
                            m_tools.canvas().wraps());
    });
    m_document.editSheet(tr("Paste"), [&](Pack& pack) { return done.map([&] { pack = pasted; }); },
                         {.cells = cells});
}

void EditCommands::erase(const QString& text)
{
    if (!m_document.selectedParts().empty()) {
        deleteSelectedParts(m_document, text);
        return;
    }
    m_document.editSheet(text, [this](Pack& pack) {
        eraseCells(pack.levels[m_document.levelIndex()], m_document.selectedCells(),
                   m_document.layer());
    });
}

} // namespace carom
