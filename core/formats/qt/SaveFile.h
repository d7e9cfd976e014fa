#pragma once

#include "core/level/Pack.h"

#include <QString>

namespace carom {

/// Replaces the file in one step. If that fails, the old file is still whole.
Result<void> saveBytes(const QString& path, std::string_view bytes);

/// Refuses a pack that would be too large to open again.
Result<void> savePack(const QString& path, const Pack& pack);

} // namespace carom
