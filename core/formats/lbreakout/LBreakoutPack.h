#pragma once

#include "core/level/Pack.h"

namespace carom {

/// A new pack for LBreakout2 and LBreakoutHD, as they play on Medium: a kind for each of their
/// brick characters and a power-up for each bonus character, keyed by it, and one empty level.
Pack lbreakoutPack();
/// The same as near as format version 1 has it, which is what packs of that version hold.
Pack roughLBreakoutPack();

} // namespace carom
