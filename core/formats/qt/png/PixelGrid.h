#pragma once

#include "core/formats/grid/model/GridFile.h"

namespace carom {

/// A PNG in which each pixel is a cell, and each colour a token.
Result<GridFile> scanPixels(std::string_view bytes, const std::filesystem::path& file,
                            ImportJob& job);

} // namespace carom
