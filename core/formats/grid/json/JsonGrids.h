#pragma once

#include "core/formats/grid/model/GridFile.h"

namespace carom::grid {

/// Finds the grids in `file.tree`, at any depth.
Result<void> scanJson(GridFile& file, const ImportOptions& options);

/// The member of a level's object that has its name, or null.
const JsonValue* nameIn(const JsonValue& object);

} // namespace carom::grid
