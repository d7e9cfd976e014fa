#pragma once

#include "core/level/Pack.h"

#include <filesystem>

namespace carom {

inline constexpr int caromFormatVersion = 1;

struct LoadedPack {
    Pack pack;
    std::vector<Problem> warnings;
};

Result<LoadedPack> parseCarom(std::string_view bytes);

/// Like `parseCarom`, and every problem names the file.
Result<LoadedPack> loadPack(const std::filesystem::path& path);

/// The same pack always gives the same bytes.
std::string writeCarom(const Pack& pack);

/// The JSON Schema of the format.
std::string caromSchema();

} // namespace carom
