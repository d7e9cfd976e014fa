#include "core/checks/Inspection.h"
#include "core/edits/helix/TowerKinds.h"

namespace carom {
namespace {

Result<void> makeLastFloorGoal(Pack& pack, int index)
{
    return tileFor(pack, TowerPart::Goal).map([&](Tile goal) {
        Level& level = pack.levels[index];
        const int row = level.layout.rows() - 1;
        const auto floor = cellsAlong({0, row}, {level.layout.columns() - 1, row});
        level.setGrid(Layer::Bricks, level.layout.painted(floor, goal));
    });
}

} // namespace

void checkNoGoal(Inspection& inspection)
{
    if (inspection.bricks.winnable())
        return;
    Finding& finding =
        inspection.report("no-goal", Severity::Warning,
                          {CAROM_TR("the tower has no goal, so playing the pack skips it")});
    if (!inspection.level.layout.tiles().empty())
        finding.fix = Fix{CAROM_TR("Make Last Floor a Goal"), makeLastFloorGoal};
}

} // namespace carom
