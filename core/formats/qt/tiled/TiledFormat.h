#pragma once

#include "core/formats/Format.h"

namespace carom {

/// Tiled's maps, in XML and in JSON. Each holds one level.
const Format& tmxFormat();
const Format& tmjFormat();

} // namespace carom
