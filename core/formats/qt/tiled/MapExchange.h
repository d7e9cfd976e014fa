#pragma once

#include "core/formats/Import.h"
#include "core/formats/qt/tiled/MapNode.h"

namespace carom::tiled {

/// A pack of one level, from a map in either syntax.
Result<Imported> readMap(std::string_view bytes, const std::filesystem::path& file, ImportJob& job);

/// A map for each level, and the picture of the tileset that they share.
Result<Export> writeMaps(const Pack& pack, const ExportPaths& paths,
                         std::string (*spell)(const MapNode& map));

} // namespace carom::tiled
