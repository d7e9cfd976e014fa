#pragma once

#include "core/level/Pack.h"

namespace carom {

/// Holds every place that lies `lift` over the top of a paddle so wide, anywhere on its track.
Box overPaddle(const Settings& settings, const Path& path, double width, double lift);

/// The highest that the ball's centre can get on the energy that the paddle gives it. Nothing if
/// that is the ceiling, or if the level feeds the ball more: by acceleration, a zone, a portal,
/// something that moves, or a trigger that sets anything.
std::optional<double> climbLimit(const Pack& pack, const Level& level);

/// Whether a ball under `limit` might stall for so long that a nudge gives it new speed.
bool nudgeMayLift(const Pack& pack, const Level& level, double limit);

} // namespace carom
