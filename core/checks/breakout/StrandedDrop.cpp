#include "core/checks/Inspection.h"

namespace carom {

void checkStrandedDrop(Inspection& inspection)
{
    const Level& level = inspection.level;
    if (level.dropCount() == 0)
        return;
    const CellGrid drops = level.grid(Layer::Drops);
    int64_t hidingPlaces = 0;
    // A drop in a breakable brick that nothing reaches is left to that brick's own finding.
    const std::vector<Cell> stranded = inspection.cellsWhere([&](int index) {
        const BrickKind* kind = inspection.kindAt(index);
        const bool painted = drops.tiles()[index] != noTile;
        hidingPlaces += kind && kind->breakable() && !painted ? 1 : 0;
        if (!painted || (kind && kind->breakable()))
            return false;
        const bool lasts = kind && !(kind->yieldsToPierce() && inspection.reach().pierces);
        return lasts || inspection.reach().helped[index] == 0;
    });
    inspection.reportCells(
        "stranded-drop", Severity::Warning,
        CAROM_TR("drops that never fall, as no brick breaks there: %1, from column %2, row %3"),
        stranded, erasing(stranded, Layer::Drops), Layer::Drops);

    for (const BrickGroup& group : level.groups) {
        bool strands = false;
        const bool grows = std::ranges::any_of(group.layout.tiles(), [&](Tile tile) {
            return tile != noTile && !inspection.pack.kind(tile).grows.empty();
        });
        const bool destroyed = anyActionIs(level.triggers, ActionType::Destroy, group.id);
        for (int index = 0; index < std::ssize(group.layout.tiles()); ++index) {
            const Tile tile = group.layout.tiles()[index];
            const BrickKind* kind = tile == noTile ? nullptr : &inspection.pack.kind(tile);
            if (group.drops.at(group.layout.cellAt(index)) == noTile)
                hidingPlaces += kind && kind->breakable() ? 1 : 0;
            else
                strands = strands || (kind ? !kind->yieldsToPierce() && !destroyed : !grows);
        }
        if (strands)
            inspection.reportGroup(
                "stranded-drop", Severity::Warning,
                CAROM_TR("the group \"%1\" has drops that never fall, as no brick breaks there"),
                group);
    }

    int64_t hidden = 0;
    for (const auto& [tile, count] : level.randomDrops)
        hidden += count;
    if (hidden > hidingPlaces) {
        inspection.report("stranded-drop", Severity::Warning,
                          {CAROM_TR("more random drops (%1) than bricks to hide them in (%2)"),
                           {std::to_string(hidden), std::to_string(hidingPlaces)}});
    }
}

} // namespace carom
