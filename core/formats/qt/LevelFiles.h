#pragma once

#include "core/base/Problem.h"

#include <filesystem>
#include <span>

/// Which files an import reads, and in what order.
namespace carom {

struct LevelFile {
    std::filesystem::path path;
    bool isFound = false; ///< In a folder, where it may well be no level; else it was named.
};

/// Files come as they are given, but for those that differ only in a number, and a folder's come by
/// their names: `level2` before `level10`. Hidden files and backups are left out.
Result<std::vector<LevelFile>> listLevelFiles(std::span<const std::filesystem::path> paths);

/// Pictures are a game's sprites, and packs are saved from its levels, unless there is nothing
/// else.
bool isLastResort(const std::filesystem::path& file);

/// Its path without digits, which it shares with its game's other levels.
std::string patternOf(const std::filesystem::path& file);

} // namespace carom
