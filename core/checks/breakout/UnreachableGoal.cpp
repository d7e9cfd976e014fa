#include "core/checks/Inspection.h"

namespace carom {

void checkUnreachableGoal(Inspection& inspection)
{
    if (inspection.bricks.goals == 0 || inspection.reach().goal)
        return;
    inspection.reportCells("unreachable-goal",
                           inspection.bricks.breakable > 0 ? Severity::Warning : Severity::Error,
                           CAROM_TR("goals that no ball can touch: %1, from column %2, row %3"),
                           inspection.cellsWhere([&](int index) {
                               const BrickKind* kind = inspection.kindAt(index);
                               return kind && kind->goal;
                           }));
}

} // namespace carom
