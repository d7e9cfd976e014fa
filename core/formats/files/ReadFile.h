#pragma once

#include "core/base/Problem.h"

#include <filesystem>

namespace carom {

/// All of a file, up to the limit on its size.
Result<std::string> readFile(const std::filesystem::path& path);

} // namespace carom
