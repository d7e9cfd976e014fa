#include "editor/grid/tools/StampTool.h"

#include "core/edits/drawing/GridEdits.h"
#include "core/scene/Looks.h"

namespace carom {

void StampTool::turn(Turn turn)
{
    if (!m_stamp)
        return;
    m_stamp = stampOf(*m_stamp, patchOf(*m_stamp).turned(turn));
    for (BrickKind& kind : m_stamp->bricks)
        kind.shape = turnedShape(kind.shape, turn);
}

void StampTool::press(const Touch& touch)
{
    m_under = canvas().document().sheet();
    dragTo(touch);
}

void StampTool::dragTo(const Touch& touch)
{
    if (!m_stamp || touch.secondary)
        return;
    Document& document = canvas().document();
    document.editSheet(tr("Place Stamp"), [&](Pack& pack) {
        return adopt(pack, *m_stamp).map([&](const Patch& patch) {
            Level& level = pack.levels[document.levelIndex()] = m_under;
            for (const auto& [image, corner] : placings(patch, touch.cell, &pack))
                image.layOn(level, corner, canvas().wraps());
        });
    });
}

std::vector<Ghost> StampTool::preview(Cell cell) const
{
    std::vector<Ghost> ghosts;
    if (!m_stamp)
        return ghosts;
    const bool wraps = canvas().wraps();
    const CellGrid& layout = canvas().document().sheet().layout;
    for (const auto& [image, corner] : placings(patchOf(*m_stamp), cell)) {
        for (const Cell own : image.shape.cellsHolding(1)) {
            const Cell place = wraps ? layout.wrapped(own + corner) : own + corner;
            if (const Tile brick = image.bricks.at(own); brick != noTile)
                ghosts.push_back({place, colorOf(m_stamp->kind(brick))});
            else if (const Tile drop = image.drops.at(own); drop != noTile)
                ghosts.push_back({place, colorOf(m_stamp->powerUp(drop))});
        }
    }
    return ghosts;
}

QString StampTool::hint() const
{
    return m_stamp ? tr("Click to place the stamp. X and Y flip it, Z turns it, Esc puts it away.")
                   : tr("Paste some bricks, or choose a saved stamp.");
}

std::vector<std::pair<Patch, Cell>> StampTool::placings(const Patch& patch, Cell pointer,
                                                        Pack* pack) const
{
    const auto flipped = [pack](const Patch& own, Turn turn) {
        Patch image = own.turned(turn);
        if (pack)
            image.bricks = withKindsTurned(*pack, image.bricks, turn);
        return image;
    };
    const CellGrid& layout = canvas().document().sheet().layout;
    const Cell room = Cell{layout.columns(), layout.rows()} - patch.size();
    Cell corner = pointer - Cell{(patch.size().column - 1) / 2, (patch.size().row - 1) / 2};
    // One as wide or high as the grid has only one place that makes sense.
    corner = {room.column == 0 && !canvas().wraps() ? 0 : corner.column,
              room.row == 0 ? 0 : corner.row};
    std::vector<std::pair<Patch, Cell>> all{{patch, corner}};
    if (canvas().mirror.leftRight)
        all.insert(all.begin(), {flipped(patch, Turn::FlipLeftRight),
                                 {room.column - corner.column, corner.row}});
    if (canvas().mirror.topBottom) {
        for (const auto& [image, at] : std::vector(all))
            all.insert(all.begin(),
                       {flipped(image, Turn::FlipTopBottom), {at.column, room.row - at.row}});
    }
    return all;
}

} // namespace carom
