#pragma once

#include "core/formats/carom/ReplayText.h"

#include <filesystem>

namespace carom {

/// Like `parseReplay`, and a problem names the file.
Result<Replay> loadReplay(const std::filesystem::path& path);

} // namespace carom
