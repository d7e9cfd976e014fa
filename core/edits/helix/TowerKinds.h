#pragma once

#include "core/level/Pack.h"

namespace carom {

enum class TowerPart { Platform, Crumbling, Hazard, Goal };

/// The first brick kind that can play that part. If the palette has none, one is added.
Result<Tile> tileFor(Pack& pack, TowerPart part);

} // namespace carom
