#pragma once

#include "core/formats/qt/tiled/FlatMap.h"
#include "core/formats/qt/tiled/Tilesets.h"

namespace carom::tiled {

/// Makes a brick kind of each tile in `cells` that is not yet in `own`, and enters it there. When
/// the palette is full, the rarest take the kind that is most like them.
void adoptTiles(const MapNode& map, const std::vector<Gid>& cells, Tilesets& tilesets, Pack& pack,
                OwnTiles& own, std::vector<Problem>& warnings);

} // namespace carom::tiled
