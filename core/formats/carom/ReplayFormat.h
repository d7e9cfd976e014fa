#pragma once

#include "core/game/replay/Replay.h"

#include <filesystem>

namespace carom {

inline constexpr int replayFormatVersion = 1;

Result<Replay> parseReplay(std::string_view bytes);
/// Like `parseReplay`, and a problem names the file.
Result<Replay> loadReplay(const std::filesystem::path& path);
/// Refuses one that would be too large to open again.
Result<std::string> writeReplay(const Replay& replay);

} // namespace carom
