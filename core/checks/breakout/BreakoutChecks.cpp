#include "core/checks/breakout/BreakoutChecks.h"

namespace carom {

void checkBreakout(Inspection& inspection)
{
    CAROM_CHECK(inspection, checkNoBreakableBricks);
    CAROM_CHECK(inspection, checkBallSpeed);
    CAROM_CHECK(inspection, checkPaddleOutside);
    CAROM_CHECK(inspection, checkOutsideField);
    CAROM_CHECK(inspection, checkUnreachableBrick);
    CAROM_CHECK(inspection, checkUnreachableGoal);
    CAROM_CHECK(inspection, checkNeverShown);
    CAROM_CHECK(inspection, checkUnreachableGroup);
    CAROM_CHECK(inspection, checkOutOfReach);
    CAROM_CHECK(inspection, checkInPaddlesWay);
    CAROM_CHECK(inspection, checkPocket);
    CAROM_CHECK(inspection, checkStrandedDrop);
}

} // namespace carom
