#include "core/checks/Inspection.h"

namespace carom {

void checkNoBreakableBricks(Inspection& inspection)
{
    if (!inspection.bricks.winnable()) {
        inspection.report(
            "no-breakable-bricks", Severity::Warning,
            {CAROM_TR("no breakable brick and no goal, so playing the pack skips this level")});
    }
}

} // namespace carom
