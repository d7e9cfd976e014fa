#pragma once

#include "core/base/Problem.h"

namespace carom {

/// An archive of one file.
Result<std::string> zipOf(const char* name, std::string_view bytes);

} // namespace carom
