#include "core/checks/Inspection.h"

namespace carom {

void checkUnreachableBrick(Inspection& inspection)
{
    const BrickReach& reach = inspection.reach();
    const Lattice lattice = inspection.lattice();
    const auto shutIn = [&](bool helped) {
        return inspection.cellsWhere([&](int index) {
            const BrickKind* kind = inspection.kindAt(index);
            return kind && kind->breakable() && reach.ball[index] == 0 &&
                   (reach.helped[index] != 0) == helped &&
                   !outsideField(lattice.brickBox(lattice.cellOf(index)), inspection.settings);
        });
    };
    const std::vector<Cell> hopeless = shutIn(false);
    inspection.reportCells("unreachable-brick", reach.severity(),
                           CAROM_TR("bricks that no ball can touch: %1, from column %2, row %3"),
                           hopeless, erasing(hopeless));
    inspection.reportCells(
        "unreachable-brick", Severity::Warning,
        CAROM_TR("bricks that only a power-up might reach: %1, from column %2, row %3"),
        shutIn(true));
}

} // namespace carom
