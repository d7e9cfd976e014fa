#pragma once

#include "core/checks/Finding.h"

namespace carom {

/// What reading the pack's file would say of its unknown keys and custom properties, for a pack
/// that is being edited. A level of 0 in a finding stands for the whole pack.
std::vector<Finding> checkProperties(const Pack& pack);

} // namespace carom
