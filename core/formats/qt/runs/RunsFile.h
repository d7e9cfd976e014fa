#pragma once

#include "core/game/replay/TesterGame.h"

#include <filesystem>

namespace carom {

inline constexpr int runsFormatVersion = 1;

Result<std::vector<TesterGame>> parseRuns(std::string_view bytes);
/// Each game was played from its level's start, by hand and with no change.
Result<std::string> writeRuns(std::span<const TesterGame> games, const std::string& tester);

/// From a `.runs` or a `.replay` file. A tester who gave no name has the file's.
Result<std::vector<TesterGame>> loadTesterGames(const std::filesystem::path& path);

} // namespace carom
