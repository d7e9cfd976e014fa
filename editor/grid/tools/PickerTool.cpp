#include "editor/grid/tools/PickerTool.h"

namespace carom {

void PickerTool::press(const Touch& touch)
{
    if (const Tile tile = canvas().grid().at(canvas().placeOf(touch.cell)); tile != noTile)
        canvas().document().choose(tile, canvas().document().layer());
}

std::vector<Ghost> PickerTool::preview(Cell cell) const
{
    const CellGrid grid = canvas().grid();
    std::vector<Ghost> alike;
    if (grid.at(cell) != noTile) {
        for (const Cell other : grid.cellsHolding(grid.at(cell)))
            alike.push_back({other});
    }
    return alike;
}

QString PickerTool::hint() const
{
    return tr("Click a brick to paint with its kind. Ctrl-click does so with any drawing tool.");
}

} // namespace carom
