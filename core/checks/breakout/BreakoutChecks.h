#pragma once

#include "core/checks/Inspection.h"

namespace carom {

void checkBreakout(Inspection& inspection);

} // namespace carom
