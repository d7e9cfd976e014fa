#pragma once

#include "core/formats/qt/tiled/MapNode.h"

#include <cstdint>

namespace carom::tiled {

/// A tile's number among all tilesets of a map; 0 is an empty cell.
using Gid = uint32_t;

/// The `count` cells of `block`, without their flip bits. `block` is a chunk of `data`, or `data`
/// itself. No more than so many are ever unpacked.
std::vector<Gid> decodeCells(const MapNode& data, const MapNode& block, size_t count);

} // namespace carom::tiled
