#pragma once

#include "core/formats/carom/PackText.h"

#include <filesystem>

namespace carom {

/// Like `parseCarom`, and every problem names the file.
Result<LoadedPack> loadPack(const std::filesystem::path& path);

} // namespace carom
