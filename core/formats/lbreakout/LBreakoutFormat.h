#pragma once

#include "core/formats/GameExport.h"

/// The level sets of LBreakout2 and LBreakoutHD.
namespace carom {

const Format& lbreakoutFormat();

bool isLBreakoutSet(std::string_view start);
Result<LoadedPack> readLBreakout(std::string_view bytes, const std::filesystem::path& file);

/// The levels as the game can hold them, and all that is lost on the way.
GameLevels lbreakoutLevels(const Pack& pack);
Result<Export> writeLBreakout(const Pack& pack, const ExportPaths& paths);

} // namespace carom
