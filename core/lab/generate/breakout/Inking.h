#pragma once

#include "core/lab/KindRoles.h"
#include "core/lab/generate/breakout/Motifs.h"

namespace carom {

/// Gives a sketch's inks kinds: colours that lie near one another in the palette, and the more of
/// `hardness`, the likelier tough bricks and steel. A sketch with no highlight gets a few.
CellGrid inked(Sketch sketch, const KindRoles& kinds, double hardness, Random& random);

} // namespace carom
