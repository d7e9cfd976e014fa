#pragma once

#include "core/game/replay/Replay.h"

namespace carom {

/// The newest that is read. Only a replay that carries a score or lives over is saved in it.
inline constexpr int replayFormatVersion = 2;

Result<Replay> parseReplay(std::string_view bytes);
/// Refuses one that would be too large to open again.
Result<std::string> writeReplay(const Replay& replay);

} // namespace carom
