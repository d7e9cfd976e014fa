#pragma once

#include "core/level/Pack.h"

#include <QString>

namespace carom {

struct Replay;

/// Replaces the file in one step. If that fails, the old file is still whole.
Result<void> saveBytes(const QString& path, std::string_view bytes);

/// Likewise for several, none of which is replaced before all have been written in full.
Result<void> saveTogether(std::span<const std::pair<QString, std::string_view>> files);
/// Refuses a pack that would be too large to open again.
Result<void> savePack(const QString& path, const Pack& pack);

Result<void> saveReplay(const QString& path, const Replay& replay);

} // namespace carom
