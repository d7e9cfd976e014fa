#include "editor/grid/canvas/FloatingCells.h"
#include "core/edits/drawing/GridEdits.h"

namespace carom {

void FloatingCells::move(Cell way)
{
    if (!lift())
        return;
    m_doubledMiddle = m_doubledMiddle + way + way;
    drop(tr("Move Selection"), "selection.move");
}

void FloatingCells::turn(Turn turn)
{
    if (!lift())
        return;
    m_patch = m_patch.turned(turn);
    m_patch.bricks = withKindsTurned(m_palette, m_patch.bricks, turn);
    drop(turn == Turn::FlipLeftRight || turn == Turn::FlipTopBottom ? tr("Flip Selection")
                                                                    : tr("Rotate Selection"),
         {});
}

bool FloatingCells::lift()
{
    const Document& document = m_canvas.document();
    const CellMask& cells = document.selectedCells();
    m_palette.bricks = document.pack().bricks;
    if (m_left == std::tuple(document.sheet(), cells, document.layer()))
        return true;
    if (cells.empty())
        return false;
    m_patch = Patch::of(document.sheet(), cells, document.layer());
    m_doubledMiddle = cells.bounds().first + cells.bounds().first + m_patch.size();
    m_under = document.sheet();
    eraseCells(m_under, cells, document.layer());
    return true;
}

void FloatingCells::drop(const QString& text, const QString& mergeKey)
{
    Document& document = m_canvas.document();
    const Cell doubled = m_doubledMiddle - m_patch.size();
    Level level = m_under;
    const CellMask cells =
        m_patch.layOn(level, {doubled.column >> 1, doubled.row >> 1}, m_canvas.wraps());
    document.editSheet(text,
                       [&](Pack& pack) {
                           pack.bricks = m_palette.bricks;
                           pack.levels[document.levelIndex()] = level;
                       },
                       {.mergeKey = mergeKey, .cells = cells});
    m_left = {level, cells, document.layer()};
}

} // namespace carom
