#pragma once

#include "core/formats/grid/model/GridFile.h"

namespace carom::grid {

/// Settles each file's `reading.empty`, and whether its size lines have the rows first. Files of
/// one dialect are judged together, since a level may be full. `report` is told what was guessed.
void settleReadings(std::span<GridFile> files, const ImportOptions& options, ImportReport& report);

/// Once the file's reading is settled.
bool isEmptyIn(const GridFile& file, const Token& token);

} // namespace carom::grid
