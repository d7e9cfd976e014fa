#pragma once

#include "core/lab/suggest/Draft.h"

namespace carom {

// Floaters between the bricks and the paddle send the ball back early, so they make a level harder
// and no longer.

/// One that goes from side to side.
bool addPatrol(Draft& draft);
/// A mirrored pair that stands still.
bool addBumpers(Draft& draft);
/// In steps of a point or two: a new patrol, or with no room for one a pair, breaks at a hit, then
/// comes back ever sooner, then does not break, and then grows.
bool tightenGuard(Draft& draft);

/// The lowest, with any twin at its height.
bool takeObstacle(Draft& draft);

} // namespace carom
