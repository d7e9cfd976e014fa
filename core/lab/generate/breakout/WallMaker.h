#pragma once

#include "core/lab/generate/Maker.h"

namespace carom {

Result<std::unique_ptr<Maker>> makeWallMaker(const Pack& style,
                                             const std::optional<Level>& favourite, uint64_t seed);

} // namespace carom
