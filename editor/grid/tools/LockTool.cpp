#include "editor/grid/tools/LockTool.h"

namespace carom {

void LockTool::press(const Touch& touch)
{
    m_last = touch.cell;
    dragTo(touch);
}

void LockTool::dragTo(const Touch& touch)
{
    Document& document = canvas().document();
    document.edit(
        touch.secondary ? tr("Unlock Cells") : tr("Lock Cells"), [&](Pack& pack) -> Result<void> {
            if (document.openGroup())
                return failure(
                    "bad-value",
                    {CAROM_TR("a group's bricks need no lock: suggestions never change them")});
            Level& level = pack.levels[document.levelIndex()];
            std::vector<Cell> cells;
            for (const Cell cell : cellsAlong(std::exchange(m_last, touch.cell), touch.cell))
                std::ranges::copy_if(canvas().mirror.imagesOf(canvas().placeOf(cell), level.layout),
                                     std::back_inserter(cells),
                                     [&](Cell image) { return level.layout.contains(image); });
            const CellGrid locked =
                level.locked.resized(level.layout.columns(), level.layout.rows());
            level.locked = fittedDrops(locked.painted(cells, touch.secondary ? noTile : Tile(1)),
                                       level.layout);
            return {};
        });
}

QString LockTool::hint() const
{
    return tr(
        "Drag to keep cells from being changed by Suggest and by More Like This One. Right-drag to unlock.");
}

} // namespace carom
