#pragma once

#include "core/game/replay/Replay.h"

namespace carom {

inline constexpr int replayFormatVersion = 1;

Result<Replay> parseReplay(std::string_view bytes);
/// Refuses one that would be too large to open again.
Result<std::string> writeReplay(const Replay& replay);

} // namespace carom
