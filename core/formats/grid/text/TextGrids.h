#pragma once

#include "core/formats/grid/model/GridFile.h"

namespace carom::grid {

/// Finds the grids in `file.text`, which is plain text or CSV.
Result<void> scanText(GridFile& file, const ImportOptions& options);

} // namespace carom::grid
