#include "core/checks/helix/HelixChecks.h"

namespace carom {

void checkHelix(Inspection& inspection)
{
    CAROM_CHECK(inspection, checkNoGoal);
    CAROM_CHECK(inspection, checkBlockedFloor);
}

} // namespace carom
