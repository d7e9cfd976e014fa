#pragma once

#include "core/formats/Format.h"

namespace carom {

/// JSON for engines: each level with every setting resolved, and each brick with its place.
const Format& resolvedFormat();
/// What it writes.
Result<std::string> resolvedJson(const Pack& pack, const ExportPaths& paths);

} // namespace carom
