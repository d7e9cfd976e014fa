#pragma once

#include "core/checks/Inspection.h"

namespace carom {

void checkHelix(Inspection& inspection);

} // namespace carom
