#include "editor/grid/BrushTool.h"

#include "core/game/Games.h"
#include "editor/document/Document.h"

namespace carom {

void BrushTool::press(Cell cell, bool secondary)
{
    m_erasing = (m_job == Job::Erase) != secondary;
    m_last = cell;
    dragTo(cell);
}

void BrushTool::dragTo(Cell cell)
{
    std::vector<Cell> cells = cellsAlong(std::exchange(m_last, cell), cell);
    if (wrapsRound(m_document.mode())) {
        for (Cell& passed : cells)
            passed = m_document.level().layout.wrapped(passed);
    }
    m_document.setCursor(cell);
    const Layer layer = m_document.layer();
    const QString text = layer == Layer::Bricks
                             ? (m_erasing ? tr("Erase Bricks") : tr("Paint Bricks"))
                             : (m_erasing ? tr("Erase Drops") : tr("Paint Drops"));
    m_document.edit(text, [&](Pack& pack) {
        Level& level = pack.levels[m_document.levelIndex()];
        level.setGrid(
            layer, level.grid(layer).painted(cells, m_erasing ? noTile : m_document.brush(layer)));
    });
}

Tile BrushTool::tile() const
{
    return m_job == Job::Paint ? m_document.brush(m_document.layer()) : noTile;
}

QString BrushTool::hint() const
{
    return m_job == Job::Paint
               ? tr("Drag to paint, right-drag to erase. Ctrl and the wheel zoom, the middle button pans.")
               : tr("Drag to erase, right-drag to paint. Ctrl and the wheel zoom, the middle button pans.");
}

} // namespace carom
