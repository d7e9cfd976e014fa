#pragma once

#include "core/level/LoadedPack.h"

namespace carom {

/// The newest that is read. A pack is saved in the oldest one that plays it rightly.
inline constexpr int caromFormatVersion = 2;

Result<LoadedPack> parseCarom(std::string_view bytes);

/// The same pack always gives the same bytes.
std::string writeCarom(const Pack& pack);

/// The JSON Schema of the format.
std::string caromSchema();

} // namespace carom
