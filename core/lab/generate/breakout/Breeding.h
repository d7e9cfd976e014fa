#pragma once

#include "core/lab/KindRoles.h"
#include "core/lab/generate/breakout/Motifs.h"

namespace carom {

/// A relative of the layout: the same picture with its colours changed, and its shape in one or two
/// ways.
CellGrid bredFrom(const CellGrid& parent, const KindRoles& kinds, Random& random);

} // namespace carom
