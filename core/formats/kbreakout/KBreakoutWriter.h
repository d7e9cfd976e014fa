#pragma once

#include "core/formats/GameExport.h"

namespace carom {

/// The levels as KBreakout can hold and finish them, and all that is lost on the way.
GameLevels kbreakoutLevels(const Pack& pack);
Result<Export> writeKBreakout(const Pack& pack, const ExportPaths& paths);

} // namespace carom
