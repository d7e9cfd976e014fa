#pragma once

#include "core/formats/grid/model/GridFile.h"

namespace carom {

/// One pack of the files' grids, in their order and with one palette. It names the files by their
/// paths from `folder`, which is absolute. The import is yet to be finished.
Result<Imported> packOfGrids(std::span<GridFile> files, const std::filesystem::path& folder,
                             const ImportOptions& options);

} // namespace carom
